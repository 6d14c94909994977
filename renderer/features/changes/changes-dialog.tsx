import { type ReactNode, useState } from 'react';
import type { ToolChange } from '../../../electron/core/contract/commands/changes.ts';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeOutcome, describeProblem } from '../../../electron/core/contract/describe.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { inScope, isQuestion, write } from '../../store/write.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { usePending } from '../../ui/pending.ts';
import { Refusal } from '../../ui/problem-details.tsx';
import { Revealed } from '../../ui/revealed.tsx';
import { ScopeNote } from '../../ui/scope-note.tsx';
import '../../ui/diff.css';
import './changes-dialog.css';

const tones = { added: 'good', changed: 'warning', removed: 'neutral' } as const;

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
  const tools = changes?.tools ?? [];
  return (
    <Dialog title={t('changes.title', { server, count })} size="large">
      <div className="tool-changes">
        {!reply.ok && <Refusal title={t('changes.failed')} problem={reply.problem} />}
        {changes?.instructions && <Part title={t('changes.instructions')} lines={changes.instructions} />}
        {tools.map((tool) => (
          <Change key={tool.name} server={server} tool={tool} />
        ))}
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

function Change({ server, tool: change }: { server: string; tool: ToolChange }): ReactNode {
  const { name: tool, kind, diffs, enabled, destructive, unattended, canAsk } = change;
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
    <section aria-label={reveal(tool)} data-off={!enabled}>
      <header>
        <h3>
          <code>
            <Revealed text={tool} />
          </code>
        </h3>
        <Badge tone={tones[kind]}>{t(`changes.${kind}`)}</Badge>
        {!enabled && <Badge>{t('changes.off')}</Badge>}
        {destructive && <Badge tone="bad">{t('tools.hint.destructive')}</Badge>}
        {unattended && <Badge tone="bad">{t('changes.runs')}</Badge>}
        <p className="muted" aria-live="polite">
          {outcome}
        </p>
        {unattended && canAsk && (
          <Button
            onClick={() => restrict(() => write('tools.approval', { server, tool, mode: 'prompt', ...inScope() }))}
          >
            {t('changes.ask')}
          </Button>
        )}
        {enabled && kind !== 'removed' && (
          <Button onClick={() => restrict(() => write('tools.switch', { server, tool, enabled: false, ...inScope() }))}>
            {t('changes.switch-off')}
          </Button>
        )}
      </header>
      {diffs
        .filter(({ part }) => kind !== 'removed' || part === 'description')
        .map(({ part, lines }) => (
          <Part key={part} title={t(`changes.part.${part}`)} lines={lines} />
        ))}
    </section>
  );
}

function Part({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  return (
    <figure className="diff">
      <figcaption>{title}</figcaption>
      <pre>
        {lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place.
          <span key={index} data-sign={line[0]}>
            <Revealed text={line} />
          </span>
        ))}
      </pre>
    </figure>
  );
}
