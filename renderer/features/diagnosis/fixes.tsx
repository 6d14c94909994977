import { type ReactNode, useId, useState } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import type { FileDiff } from '../../../electron/core/contract/outcome.ts';
import type { Fix, Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { useChosenScope, useShownScope } from '../../store/write.ts';
import { Diff } from '../../ui/diff.tsx';
import { Audience } from '../../ui/dry-run.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { FixButton } from './next-step.tsx';

type Props = { server: ServerSummary; problem: Problem; children?: ReactNode };

/** A problem's fix and the row of buttons, which `children` continue. The diff follows, so they are always in view. */
export function Fixes({ server, problem, children }: Props): ReactNode {
  const [chosen, choose] = useState<string>();
  const { fixes = [], severity } = problem;
  const fix = fixes.find(({ id }) => id === chosen) ?? fixes[0];
  return (
    <div className="fix">
      {fix && (fixes.length > 1 ? <Choice fixes={fixes} chosen={fix} onChoose={choose} /> : <h4>{say(fix.label)}</h4>)}
      <div className="card-actions">
        {fix && (
          <FixButton server={server} problem={problem} fix={fix} look={severity === 'error' ? 'primary' : 'plain'} />
        )}
        {children}
      </div>
      {fix && <Preview server={server.name} fix={fix.id} />}
    </div>
  );
}

function Choice({
  fixes,
  chosen,
  onChoose,
}: {
  fixes: readonly Fix[];
  chosen: Fix;
  onChoose(id: string): void;
}): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={t('diagnosis.fixes')}>
      {fixes.map(({ id, label }) => (
        <Checkbox key={id} type="radio" name={group} checked={id === chosen.id} onChange={() => onChoose(id)}>
          {say(label)}
        </Checkbox>
      ))}
    </div>
  );
}

/** The changed lines, each run led by the line above it. */
function essenceOf({ file, lines }: FileDiff): FileDiff {
  const isChange = (line = ''): boolean => /^[+-]/.test(line);
  return {
    file,
    lines: lines.filter((line, index) => isChange(line) || (line[0] === ' ' && isChange(lines[index + 1]))),
  };
}

function Preview({ server, fix }: { server: string; fix: string }): ReactNode {
  const reply = useReply(
    'diagnosis.fix',
    { server, fix, dryRun: true, scope: useChosenScope() },
    useConfigRevision(server),
  );
  const hasSeveralScopes = useShownScope() !== null;
  if (reply?.ok === false) return <p className="muted">{describeProblem(reply.problem)}</p>;
  if (reply?.value.kind !== 'preview') return null;
  return (
    <>
      {hasSeveralScopes && <Audience outcome={reply.value} />}
      {reply.value.diff.map((diff) => (
        <Diff key={diff.file} diff={essenceOf(diff)} />
      ))}
    </>
  );
}
