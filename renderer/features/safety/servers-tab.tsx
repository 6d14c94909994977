import type { ReactNode } from 'react';
import type { Skipped, VersionCheck } from '../../../electron/core/contract/commands/updates.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import {
  changesThings,
  describeOpened,
  describeUnasked,
  faultsOf,
  isWorrying,
  type ServerAudit,
} from '../../../electron/core/contract/safety.ts';
import { describeFiles, describeNetwork, type Reach } from '../../../electron/core/contract/sandbox.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision, useLocked } from '../../store/snapshot.ts';
import { showServer } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { openPin } from '../changes/changes-card.tsx';
import { folderName } from '../projects/folder-name.ts';
import { openSandbox } from '../sandbox/open.tsx';
import { LookForUpdates, openUpdate, useVersionChecks } from '../updates/look.tsx';
import { showSafety } from './audit.ts';

const COLUMNS = ['server', 'unasked', 'files', 'network', 'version'] as const;

type Props = { server: ServerAudit; reach?: Reach; check?: VersionCheck | Skipped };

export function ServersTab({ servers }: { servers: readonly ServerAudit[] }): ReactNode {
  const checks = useVersionChecks(servers);
  const reply = useReply('sandbox.reach', {}, useConfigRevision());
  const reaches = reply?.ok ? reply.value : [];
  const canLook = servers.some((server) => server.package) || reaches.some(({ files }) => files !== 'remote');
  return (
    <>
      <table className="safety-table reach-table">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`safety.column.${column}`)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {servers
            .toSorted((a, b) => Number(b.enabled) - Number(a.enabled))
            .map((server) => (
              <Row
                key={server.name}
                server={server}
                reach={reaches.find((reach) => reach.server === server.name)}
                check={checks.find((check) => check.server === server.name)}
              />
            ))}
        </tbody>
      </table>
      {reply?.ok === false && <Refusal title={t('safety.unread')} problem={reply.problem} />}
      {reaches.flatMap((reach) =>
        faultsOf(reach)
          .map(describeProblem)
          .map((cause) => (
            <p key={reach.server + cause} className="safety-note" data-tone="warning">
              {t('notification.cause', { server: reach.server, cause })}
            </p>
          )),
      )}
      {canLook && <LookForUpdates servers={servers} checks={checks} />}
    </>
  );
}

function Row(props: Props): ReactNode {
  const { name, enabled, tools } = props.server;
  const [count, kind] = describeUnasked(tools);
  return (
    <tr data-off={!enabled}>
      <th scope="row">
        <Button look="link" onClick={() => showServer(name)}>
          {name}
        </Button>
        {!enabled && <small>{t('safety.off')}</small>}
      </th>
      <td data-tone={isWorrying(tools) ? 'warning' : undefined}>
        {enabled && tools.unasked.length > 0 ? (
          <Button look="link" onClick={() => showSafety('unasked', name)}>
            {count}
          </Button>
        ) : (
          count
        )}
        {kind && <small>{kind}</small>}
      </td>
      <ReachCells reach={props.reach} />
      <Version {...props} />
      <td>
        <NextStep {...props} />
      </td>
    </tr>
  );
}

/** Empty until the sandboxes have been probed. */
function ReachCells({ reach }: Pick<Props, 'reach'>): ReactNode {
  if (!reach)
    return (
      <>
        <td />
        <td />
      </>
    );
  const isFixed = reach.files === 'remote' || reach.obstacle?.code === 'sandbox-container';
  const cell = (text: string): ReactNode =>
    isFixed ? (
      <span className={reach.files === 'remote' ? 'muted' : undefined}>{text}</span>
    ) : (
      <Button look="link" onClick={() => openSandbox(reach.server)}>
        {text}
      </Button>
    );
  return (
    <>
      <td data-tone={reach.files === 'all' ? 'warning' : undefined} title={describeOpened(reach).join('\n')}>
        {cell(describeFiles(reach))}
        {describeOpened(reach, (path) => (path === '.' ? t('safety.opened.project') : `…/${folderName(path)}`)).map(
          (line) => (
            <small key={line} className="muted">
              {line}
            </small>
          ),
        )}
      </td>
      <td>{cell(describeNetwork(reach))}</td>
    </>
  );
}

function Version({ server: { name, package: found, reportedVersion }, check }: Props): ReactNode {
  const locked = useLocked();
  if (!found) {
    return (
      <td className="muted" title={reportedVersion ? t('safety.reported.hint') : undefined}>
        {reportedVersion && t('safety.reported', { version: reportedVersion })}
      </td>
    );
  }
  if (found.pinned !== null) {
    return (
      <td title={found.name}>
        {check?.status === 'outdated' ? `${found.pinned} → ${check.newest}` : found.pinned}
        {check?.status === 'current' && <small className="muted">{t('updates.current')}</small>}
      </td>
    );
  }
  return (
    <td data-tone="warning" title={found.changeable ? t('pin.offer', { name: found.name }) : found.name}>
      <Button look="link" disabled={locked || !found.changeable} onClick={() => openPin(name, found.name)}>
        {t('safety.unpinned')}
      </Button>
      {check?.status === 'unpinned' && (
        <small className="muted">{t('updates.newest', { version: check.newest })}</small>
      )}
    </td>
  );
}

/** The one thing that is most worth doing. The cells lead to the others. */
function NextStep({ server: { name, enabled, tools }, reach, check }: Props): ReactNode {
  const locked = useLocked();
  const step = (label: string, onClick: () => void): ReactNode => (
    <Button aria-label={`${label}: ${name}`} disabled={locked} onClick={onClick}>
      {label}
    </Button>
  );
  if (check?.status === 'outdated' || check?.status === 'unpinned')
    return step(t('updates.try'), () => openUpdate(name, check.newest));
  if (enabled && tools.unasked.some(changesThings)) return step(t('safety.review'), () => showSafety('unasked', name));
  if (!reach || (reach.sandbox === null && (reach.files === 'remote' || reach.obstacle))) return null;
  return step(t(reach.sandbox ? 'safety.change' : 'safety.confine'), () => openSandbox(name));
}
