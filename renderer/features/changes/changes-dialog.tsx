import { type ReactNode, useState } from 'react';
import type { ToolChange } from '../../../electron/core/contract/commands/changes.ts';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeOutcome, describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { inScope, isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { usePending } from '../../ui/pending.ts';
import { Refusal } from '../../ui/problem-details.tsx';
import { ScopeNote } from '../../ui/scope-note.tsx';
import { ChangeList } from './change-list.tsx';

export function ChangesDialog({ server }: { server: string }): ReactNode {
  const reply = useReply('changes.list', { server }, useConfigRevision(server));
  const changes = reply?.ok ? reply.value[0] : undefined;
  // What arrives while the user reads must be noticed before it is accepted.
  const [seen, setSeen] = useState<string>();
  const [refusal, setRefusal] = useState('');
  if (changes && seen === undefined) setSeen(changes.revision);

  async function accept(): Promise<void> {
    const accepted = await client.call('changes.accept', { server, revision: seen ?? '' });
    setSeen(changes?.revision);
    if (accepted.ok) closeDialog();
    else setRefusal(describeProblem(accepted.problem));
  }

  if (!reply) return null;
  const count = changes ? changes.tools.length + (changes.instructions ? 1 : 0) : 0;
  return (
    <Dialog title={t('changes.title', { server, count })} size="large">
      <div className="tool-changes">
        {!reply.ok && <Refusal title={t('changes.failed')} problem={reply.problem} />}
        {changes && <ChangeList changes={changes} actionsFor={(tool) => <Restraints server={server} tool={tool} />} />}
      </div>
      <footer className="tool-changes-foot">
        {refusal ? (
          <p role="alert">{refusal}</p>
        ) : (
          <p className="muted">
            {t('changes.in-effect')} <ScopeNote />
          </p>
        )}
        <DialogActions>
          <Button onClick={closeDialog}>{t('changes.later')}</Button>
          <Button look="primary" onClick={accept}>
            {t('changes.accept')}
          </Button>
        </DialogActions>
      </footer>
    </Dialog>
  );
}

function Restraints({ server, tool: change }: { server: string; tool: ToolChange }): ReactNode {
  const { name: tool, kind, enabled, unattended, canAsk } = change;
  const [outcome, setOutcome] = useState('');
  const [, start] = usePending();

  function restrict(how: () => Promise<Reply<Outcome>>): Promise<void> {
    return start(async () => {
      const reply = await how();
      if (reply.ok) setOutcome(describeOutcome(reply.value));
      else if (!isQuestion(reply.problem)) setOutcome(describeProblem(reply.problem));
    });
  }

  return (
    <>
      <p className="muted" aria-live="polite">
        {outcome}
      </p>
      {unattended && canAsk && (
        <Button onClick={() => restrict(() => write('tools.approval', { server, tool, mode: 'prompt', ...inScope() }))}>
          {t('changes.ask')}
        </Button>
      )}
      {enabled && kind !== 'removed' && (
        <Button onClick={() => restrict(() => write('tools.switch', { server, tool, enabled: false, ...inScope() }))}>
          {t('changes.switch-off')}
        </Button>
      )}
    </>
  );
}
