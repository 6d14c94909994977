import { type ReactNode, useId, useState } from 'react';
import { describePlace, describeProblem } from '../../../electron/core/contract/describe.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { run } from '../../store/status.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Quotes } from '../../ui/problem-details.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { ApplyButton, FixPreview } from './fix-preview.tsx';

type Props = { problem: Problem; safe: readonly string[] };

export function FindingCard({ problem, safe }: Props): ReactNode {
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
            <ApplyButton fix={fix.id} name={t('doctor.apply.named', { fix: say(fix.label) })}>
              {t('doctor.apply')}
            </ApplyButton>
          </div>
          <FixPreview fix={fix.id} file={place?.file} />
        </>
      ) : (
        <p className="muted">{t('doctor.no-fix')}</p>
      )}
    </section>
  );
}
