import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { describeKey, describeProblem } from '../../../electron/core/contract/describe.ts';
import { spellPath } from '../../../electron/core/contract/key-path.ts';
import type { NamedKey } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { isFailing } from '../../../electron/core/contract/standing.ts';
import { client } from '../../store/client.ts';
import { openDialog, openServerDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { useChosenScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { EditDialog } from '../../ui/edit-dialog.tsx';
import { Loading } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { SecretsToggle } from '../../ui/secrets-toggle.tsx';
import { useSought } from '../../ui/sought.ts';
import { StartSettings } from '../launcher/start-settings.tsx';
import { SandboxRow } from '../sandbox/sandbox-row.tsx';
import { SecretsCard } from '../secrets/secrets-card.tsx';
import { ServerKeys } from '../secrets/server-keys.tsx';
import { changesOf, type Draft, emptyDraft, type Fault, faultsOf, keysOfServer } from './draft.ts';
import { keepDraft, useDraft } from './drafts.ts';
import { faultIn } from './form.ts';
import { focusFault, SettingsForm } from './settings-form.tsx';
import '../../ui/page.css';

type Props = { keys: readonly NamedKey[]; server?: ServerSummary };

/** Why the draft could not be saved. */
type Objection = { readonly text: string; readonly faults: readonly Fault[] };

/** The form over a server's saved settings, or without a server over the top-level ones. */
export function SavedForm({ keys, server }: Props): ReactNode {
  const name = server?.name;
  const [showSecrets, setShowSecrets] = useState(false);
  const [objection, setObjection] = useState<Objection | null>(null);
  const element = useRef<HTMLFormElement>(null);
  const draft = useDraft(server?.id);
  const scope = useChosenScope();
  const reply = useReply('settings.list', { server: name, showSecrets }, useConfigRevision());
  useSought(server && 'serverSettings', element);
  if (!reply) return <Loading label={t('settings.loading')} />;
  if (!reply.ok) return <Refusal title={t('settings.failed')} problem={reply.problem} />;

  const base = { keys, saved: reply.value, scope, transport: server?.transport };
  const changes = changesOf(base, draft);
  const retries = server !== undefined && isFailing(server) && !changes.some(({ path }) => path[0] === 'enabled');

  function onChange(next: Draft): void {
    keepDraft(server?.id, next);
    setObjection(null);
  }

  function onSaved(): void {
    onChange(emptyDraft);
    if (retries) void run('servers.restart', { server: server.name });
  }

  function object(...faults: Fault[]): void {
    const text = t('settings.fault.marked', { key: faults.map(({ path }) => describeKey(spellPath(path))).join(', ') });
    flushSync(() => setObjection({ text, faults }));
    focusFault(element.current);
  }

  async function review(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const faults = [...faultsOf(base, draft)];
    if (faults.length > 0) return object(...faults);
    if (changes.length === 0) return;
    const input = { server: name, changes, scope };
    const preview = await client.call('settings.change', { ...input, dryRun: true });
    if (!preview.ok) {
      const fault = faultIn(preview.problem, base, draft);
      return fault ? object(fault) : setObjection({ text: describeProblem(preview.problem), faults: [] });
    }
    const dialog = (
      <EditDialog
        title={t('settings.review.title')}
        action={t(retries ? 'settings.save-and-retry' : 'settings.save')}
        command="settings.change"
        input={input}
        onDone={onSaved}
      />
    );
    if (server) openServerDialog(server.name, dialog);
    else openDialog(dialog);
  }

  const { faults = [] } = objection ?? {};
  const onReveal = (): void => setShowSecrets(true);
  return (
    <form className="settings" ref={element} onSubmit={review}>
      {server?.plugin && <p className="settings-lead">{t('settings.from-plugin', { plugin: server.plugin })}</p>}
      <div className="settings-secrets">
        <SecretsToggle text={JSON.stringify(reply.value)} shown={showSecrets} onToggle={setShowSecrets} />
      </div>
      <SettingsForm form={{ ...base, draft, changes, faults, plugin: server?.plugin, onChange, onReveal }} />
      {changes.length > 0 && (
        <div className="settings-bar">
          <p className="setting-note" aria-live="polite" data-tone={objection ? 'bad' : 'neutral'}>
            {objection?.text ?? t('settings.unsaved', { count: changes.length })}
          </p>
          <Button onClick={() => onChange(emptyDraft)}>{t('settings.discard')}</Button>
          <Button type="submit" look="primary">
            {t('settings.review')}
          </Button>
        </div>
      )}
    </form>
  );
}

export function SettingsTab({ server }: { server: ServerSummary }): ReactNode {
  return (
    <div className="page-scroll">
      <SecretsCard server={server.name} />
      <ServerKeys server={server} />
      <SandboxRow server={server} />
      {server.transport === 'stdio' && <StartSettings server={server} />}
      <SavedForm keys={keysOfServer} server={server} />
    </div>
  );
}
