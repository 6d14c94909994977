import type { ReactNode } from 'react';
import type { Reply } from '../../electron/core/contract/commands/index.ts';
import { describeOutcome, describeProblem } from '../../electron/core/contract/describe.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../electron/core/contract/outcome.ts';
import { Diff } from './diff.tsx';
import { keyboardScroller } from './scroller.ts';
import './dry-run.css';

/** For whom a previewed edit will hold. */
export function Audience({ outcome }: { outcome: Outcome | null }): ReactNode {
  const audience = outcome?.kind === 'preview' && outcome.audience;
  return audience && <p className="muted">{t('preview.audience', { audience: t(`audience.${audience}`) })}</p>;
}

/** The diff of a dry run, and what else there is to know before it is saved. */
export function Preview({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.kind !== 'preview') return <p className="muted">{describeOutcome(outcome)}</p>;
  return (
    <>
      <Audience outcome={outcome} />
      {outcome.notes.map(describeProblem).map((note) => (
        <p key={note} className="edit-note" data-tone="warning">
          {note}
        </p>
      ))}
      {outcome.diff.map((diff) => (
        <Diff key={diff.file} diff={diff} />
      ))}
    </>
  );
}

type Props = { reply: Reply<Outcome> | null; prompt?: string; children?: ReactNode };

/** A dialog's room for a dry run: the `prompt` while there is one, else the diff under `children`, or the refusal. */
export function DryRun({ reply, prompt, children }: Props): ReactNode {
  return (
    <div className="edit-preview" ref={keyboardScroller}>
      {prompt && <p className="muted">{prompt}</p>}
      {!prompt && reply?.ok && (
        <>
          {children}
          <Preview outcome={reply.value} />
        </>
      )}
      {!prompt && reply?.ok === false && (
        <p className="edit-note" data-tone="bad" aria-live="polite">
          {describeProblem(reply.problem)}
        </p>
      )}
    </div>
  );
}
