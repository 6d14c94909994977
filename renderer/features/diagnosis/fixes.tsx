import { type ReactNode, useId, useState } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import type { FileDiff } from '../../../electron/core/contract/outcome.ts';
import type { Fix, Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision, useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { edit, inChosenScope, useScope, useShownScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Diff } from '../../ui/diff.tsx';
import { Audience } from '../../ui/dry-run.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { usePending } from '../../ui/pending.ts';

type Props = { server: ServerSummary; problem: Problem; children?: ReactNode };

/** A problem's fix as a diff, and the row of buttons under it, which `children` continue. */
export function Fixes({ server, problem: { fixes = [], severity }, children }: Props): ReactNode {
  const [chosen, choose] = useState<string>();
  const [pending, start] = usePending();
  const locked = useLocked();
  const fix = fixes.find(({ id }) => id === chosen) ?? fixes[0];
  const retries = severity === 'error';

  async function apply({ id }: Fix): Promise<void> {
    const reply = await edit('diagnosis.fix', { server: server.name, fix: id, ...inChosenScope() });
    if (reply.ok && retries) await run('servers.restart', { server: server.name });
  }

  return (
    <>
      {fix && (
        <div className="fix">
          {fixes.length > 1 ? <Choice fixes={fixes} chosen={fix} onChoose={choose} /> : <h4>{say(fix.label)}</h4>}
          <Preview server={server.name} fix={fix.id} />
        </div>
      )}
      {(fix || children) && (
        <div className="card-actions">
          {fix && (
            <Button
              look={retries ? 'primary' : 'plain'}
              disabled={locked}
              aria-disabled={pending}
              onClick={() => start(() => apply(fix))}
            >
              {t(retries ? 'diagnosis.apply-and-retry' : 'diagnosis.apply')}
            </Button>
          )}
          {children}
        </div>
      )}
    </>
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

/** The changed lines, each run led by the line above it, so that the buttons stay in view. */
function essenceOf({ file, lines }: FileDiff): FileDiff {
  const isChange = (line = ''): boolean => /^[+-]/.test(line);
  return {
    file,
    lines: lines.filter((line, index) => isChange(line) || (line[0] === ' ' && isChange(lines[index + 1]))),
  };
}

function Preview({ server, fix }: { server: string; fix: string }): ReactNode {
  const reply = useReply('diagnosis.fix', { server, fix, dryRun: true, ...useScope() }, useConfigRevision(server));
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
