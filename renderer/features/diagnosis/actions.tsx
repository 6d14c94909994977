import { type ReactNode, useState } from 'react';
import { canBeMeasured, keysAskedFor } from '../../../electron/core/contract/explain.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { type Problem, problemOf } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { useEntryLocked, useSnapshot } from '../../store/snapshot.ts';
import { report, run } from '../../store/status.ts';
import { chooseTab } from '../../store/view.ts';
import { edit, inChosenScope, useShownScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { EditDialog } from '../../ui/edit-dialog.tsx';
import { seek } from '../../ui/sought.ts';

type Props = { server: ServerSummary };

const COPIED_MS = 4000;

export function Consequence({ server: { name } }: Props): ReactNode {
  const blocks = useSnapshot(({ verdict }) => verdict.blockedBy.includes(name));
  return blocks && <strong>{t('window.blocks-codex')}</strong>;
}

export function MakeOptional({ server: { name, required, plugin } }: Props): ReactNode {
  const locked = useEntryLocked(name);
  const hasSeveralScopes = useShownScope() !== null;

  function makeOptional(): void {
    const input = { server: name, changes: [{ path: ['required'], value: false }], ...inChosenScope() };
    if (!hasSeveralScopes) return void edit('settings.change', input);
    // It may hold more widely than the header says of switches, so the preview comes first.
    const title = t('diagnosis.make-optional');
    openServerDialog(
      name,
      <EditDialog title={title} action={t('settings.save')} command="settings.change" input={input} />,
    );
  }

  return (
    required &&
    !plugin && (
      <Button disabled={locked} onClick={makeOptional}>
        {t('diagnosis.make-optional')}
      </Button>
    )
  );
}

function showSettings(): void {
  chooseTab('settings');
  seek('serverSettings');
}

/** For a failure that no button mends. */
export function OpenSettings({ server, problem }: Props & { problem: Problem }): ReactNode {
  const hasButton = problem.fixes?.length || canBeMeasured(problem) || keysAskedFor(problem).length > 0;
  return !hasButton && !server.plugin && <Button onClick={showSettings}>{t('diagnosis.open-settings')}</Button>;
}

export function CopyReport({ server: { name } }: Props): ReactNode {
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    const reply = await run('diagnosis.report', { server: name });
    if (!reply.ok) return;
    await navigator.clipboard.writeText(reply.value);
    setCopied(true);
    setTimeout(setCopied, COPIED_MS, false);
  }

  return (
    <>
      <Button onClick={() => copy().catch((error) => report({ type: 'refused', problem: problemOf(error) }))}>
        {t('diagnosis.copy')}
      </Button>
      <span className="muted" aria-live="polite">
        {isCopied && t('diagnosis.copied')}
      </span>
    </>
  );
}
