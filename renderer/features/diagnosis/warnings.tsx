import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { EnterKeyButtons } from '../secrets/enter-key-buttons.tsx';
import type { CardProps } from './card-props.ts';
import { Advice, Evidence } from './evidence.tsx';
import { Fixes } from './fixes.tsx';

/** One sentence until it is opened, so that the tools of a server that works stay in view. */
export function Warnings({ server, cause, others }: CardProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="warnings" data-tone="warning" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ToneMark tone="warning" />
        <span>{describeProblem(cause)}</span>
        {!isOpen && others.length > 0 && <span className="muted">{t('diagnosis.more', { count: others.length })}</span>}
        <ChevronRight />
      </summary>
      {isOpen && (
        <div className="warnings-body">
          <div className="diagnosed-problem">
            <Details server={server} problem={cause} />
          </div>
          <Findings server={server} problems={others} />
        </div>
      )}
    </details>
  );
}

/** The problems beside the one that a card is about. */
export function Findings({ server, problems }: { server: ServerSummary; problems: readonly Problem[] }): ReactNode {
  return problems.map((problem) => (
    <div key={describeProblem(problem)} className="diagnosed-problem">
      <h4>{describeProblem(problem)}</h4>
      <Details server={server} problem={problem} />
    </div>
  ));
}

function Details({ server, problem }: { server: ServerSummary; problem: Problem }): ReactNode {
  return (
    <>
      <Advice problem={problem} />
      <Fixes server={server} problem={problem}>
        <EnterKeyButtons server={server} problem={problem} />
      </Fixes>
      <Evidence problem={problem} />
    </>
  );
}
