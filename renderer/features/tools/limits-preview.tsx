import type { ReactNode } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import { Diff } from '../../ui/diff.tsx';
import { Audience } from '../../ui/dry-run.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import './limits-preview.css';

/** The diff of a dry run, led by whatever would keep it from taking effect. */
export function Preview({ reply }: { reply: Reply<Outcome> | null }): ReactNode {
  const outcome = reply?.ok ? reply.value : null;
  const obstacle = outcome?.notes.find(({ code }) => code === 'overridden');
  return (
    <div className="limits-preview" ref={keyboardScroller}>
      {reply?.ok === false && <p data-tone="bad">{describeProblem(reply.problem)}</p>}
      {obstacle && <p data-tone="warning">{describeProblem(obstacle)}</p>}
      <Audience outcome={outcome} />
      {outcome?.kind === 'preview'
        ? outcome.diff.map((diff) => <Diff key={diff.file} diff={diff} />)
        : outcome && <p data-tone="neutral">{t('limit.dialog.unchanged')}</p>}
    </div>
  );
}
