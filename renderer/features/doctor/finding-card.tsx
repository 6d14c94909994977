import { type ReactNode, useId, useState } from 'react';
import { describePlace, describeProblem } from '../../../electron/core/contract/describe.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { useEntryLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Quotes } from '../../ui/problem-details.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { openEnterKey } from '../secrets/open.tsx';
import { ApplyButton, FixPreview } from './fix-preview.tsx';

/** `alike` is the number of problems of this kind that can be fixed at once. */
type Props = { problem: Problem; safe: readonly string[]; alike?: number };

export function FindingCard({ problem, safe, alike }: Props): ReactNode {
  const id = useId();
  const { place, severity, fixes = [] } = problem;
  const [chosen, choose] = useState<string>();
  const fix = fixes.find((one) => one.id === chosen) ?? fixes[0];
  return (
    <section className="finding" aria-labelledby={id}>
      <header>
        <ToneMark tone={severity === 'error' ? 'bad' : 'warning'} />
        <div>
          <h4 id={id}>{describeProblem(problem)}</h4>
          {place && <code className="muted">{describePlace(place)}</code>}
        </div>
        <Button look="link" onClick={() => run('settings.open', { file: place?.file })}>
          {t('doctor.open')}
        </Button>
      </header>
      <Quotes problem={problem} />
      {fix ? (
        <>
          <div className="finding-fix">
            {fixes.length === 1 ? (
              <p>
                {say(fix.label)}
                {safe.includes(fix.id) && (
                  <Badge tone="good" title={t('doctor.safe.why')}>
                    {t('doctor.safe')}
                  </Badge>
                )}
              </p>
            ) : (
              <div role="radiogroup" aria-label={t('doctor.choose')}>
                {fixes.map((one) => (
                  <label key={one.id}>
                    <input type="radio" name={id} checked={one === fix} onChange={() => choose(one.id)} />
                    {say(one.label)}
                  </label>
                ))}
              </div>
            )}
            {alike && fix === fixes[0] && (
              <ApplyButton fix={problem.code} look="link" title={t('doctor.fix-alike.hint')}>
                {t('doctor.fix-alike', { count: alike })}
              </ApplyButton>
            )}
            <ApplyButton fix={fix.id} name={t('doctor.apply.named', { fix: say(fix.label) })}>
              {t('doctor.apply')}
            </ApplyButton>
          </div>
          <FixPreview fix={fix.id} file={place?.file} />
        </>
      ) : (
        <ByHand problem={problem} />
      )}
    </section>
  );
}

/** Only the user knows what belongs in the place of a sample. */
function ByHand({ problem: { code, params } }: { problem: Problem }): ReactNode {
  const [server, name] = [String(params.server), String(params.name)];
  const locked = useEntryLocked(server);
  if (code !== 'sample-value' || params.name === undefined) return <p className="muted">{t('doctor.no-fix')}</p>;
  return (
    <div className="finding-fix">
      <Button disabled={locked} onClick={() => openEnterKey({ server, name })}>
        {t('keys.enter-named', { name })}
      </Button>
    </div>
  );
}
