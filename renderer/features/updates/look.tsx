import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Skipped, VersionCheck } from '../../../electron/core/contract/commands/updates.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerAudit } from '../../../electron/core/contract/safety.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { serverNamed } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Quotes } from '../../ui/problem-details.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import './updates.css';

const UpdateDialog = lazyPart(() => import('./update-dialog.tsx'), 'UpdateDialog');

type Answer = VersionCheck | Skipped;

/** The last answers, by server `id`. They last until the window closes. */
const useLook = create<{ isLooking: boolean; checks: ReadonlyMap<string | undefined, Answer> }>(() => ({
  isLooking: false,
  checks: new Map(),
}));

async function look(servers: readonly ServerAudit[]): Promise<void> {
  if (useLook.getState().isLooking) return;
  useLook.setState({ isLooking: true });
  // By the time of the answer, a name may stand for another project's server.
  const ids = new Map(servers.map(({ name }) => [name, serverNamed(name)?.id]));
  const reply = await run('updates.look', {});
  const answers = reply.ok ? reply.value.map((check) => [ids.get(check.server), check] as const) : [];
  useLook.setState(({ checks }) => ({ isLooking: false, checks: new Map([...checks, ...answers]) }));
}

/** The answers that still hold for these servers. One holds again when an update is undone. */
export function useVersionChecks(servers: readonly ServerAudit[]): Answer[] {
  const checks = useLook((state) => state.checks);
  return servers.flatMap(({ name, package: found }): Answer[] => {
    const check = checks.get(serverNamed(name)?.id);
    if (check?.status === 'skipped') return found?.changeable ? [] : [check];
    if (!check || check.package !== found?.name) return [];
    if ('newest' in check && check.newest === found.pinned) return [{ ...check, status: 'current' }];
    return check.pinned === found.pinned ? [check] : [];
  });
}

export function openUpdate(server: string, version: string): void {
  openServerDialog(server, <UpdateDialog server={server} version={version} />);
}

function summarise(checks: readonly Answer[]): string {
  if (checks.every(({ status }) => status === 'skipped')) return t('updates.look.hint');
  const count = checks.filter(({ status }) => status === 'outdated').length;
  const unknown = checks.filter(({ status }) => status === 'unknown').map(({ server }) => server);
  if (unknown.length === 0) return count > 0 ? t('updates.found', { count }) : t('updates.found.none');
  return `${count > 0 ? t('updates.found', { count }) : ''} ${t('updates.found.unknown', { servers: someNames(unknown) })}`;
}

type Props = { servers: readonly ServerAudit[]; checks: readonly Answer[] };

export function LookForUpdates({ servers, checks }: Props): ReactNode {
  const isLooking = useLook((state) => state.isLooking);
  return (
    <div className="update-look">
      <div>
        <Button aria-disabled={isLooking} onClick={() => look(servers)}>
          {t('updates.look')}
        </Button>
        {isLooking && <Spinner />}
        <p className="muted" aria-live="polite">
          {isLooking ? t('updates.looking') : summarise(checks)}
        </p>
      </div>
      {checks.map(
        (check) =>
          check.status === 'unknown' && (
            <details key={check.server}>
              <summary>
                {t('notification.cause', { server: check.server, cause: describeProblem(check.problem) })}
              </summary>
              <Quotes problem={check.problem} />
            </details>
          ),
      )}
      {checks.map(
        (check) =>
          check.status === 'skipped' && (
            <p key={check.server} className="muted">
              {describeProblem(check.problem)}
            </p>
          ),
      )}
    </div>
  );
}
