import { HeartPulse } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { DoctorReport } from '../../../electron/core/contract/commands/doctor.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { FindingCard } from './finding-card.tsx';
import { examine, useFindings, useFindingsRevision } from './findings.ts';
import { ApplyButton } from './fix-preview.tsx';
import { LastGood } from './last-good.tsx';
import './doctor.css';

/** Each problem on screen costs the core a preview. */
const PAGE_SIZE = 20;

export function DoctorPage(): ReactNode {
  const revision = useFindingsRevision();
  const reply = useFindings((findings) => findings.reply);
  useEffect(() => void examine(revision), [revision]);
  if (!reply) return <Loading label={t('doctor.loading')} />;
  if (!reply.ok) return <Refusal title={t('doctor.failed')} problem={reply.problem} />;
  return <div className="doctor">{reply.value.problems.length > 0 ? <Findings {...reply.value} /> : <Healthy />}</div>;
}

function Healthy(): ReactNode {
  const exists = useSnapshot(({ config }) => config.exists);
  const isJudged = useSnapshot(({ codex }) => codex !== 'missing');
  return (
    <Placeholder icon={HeartPulse} title={t('doctor.healthy')}>
      <p>{t(isJudged ? 'doctor.healthy.why' : 'doctor.healthy.unjudged')}</p>
      {exists && <Button onClick={() => run('settings.open', {})}>{t('doctor.open')}</Button>}
    </Placeholder>
  );
}

function Findings({ loads, problems, safe, alike, lastGood }: DoctorReport): ReactNode {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  const state = loads ? 'misleading' : 'broken';
  return (
    <>
      <header className="doctor-head">
        <div>
          <h2>{t(`doctor.${state}`)}</h2>
          <p className="muted">{t(`doctor.${state}.why`, { count: (loads ? warnings : errors).length })}</p>
        </div>
        {safe.length > 0 && <ApplyButton look="primary">{t('doctor.fix-safe', { count: safe.length })}</ApplyButton>}
      </header>
      {lastGood.map((version) => (
        <LastGood key={version.fix} {...version} />
      ))}
      <Group title={t('doctor.errors')} problems={errors} safe={safe} alike={alike} />
      <Group title={t('doctor.warnings')} problems={warnings} safe={safe} alike={alike} />
    </>
  );
}

type GroupProps = Pick<DoctorReport, 'problems' | 'safe' | 'alike'> & { title: string };

function Group({ title, problems, safe, alike }: GroupProps): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  if (problems.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      {problems.slice(0, shown).map((problem) => (
        <FindingCard
          key={JSON.stringify([problem.code, problem.params, problem.place])}
          problem={problem}
          safe={safe}
          alike={alike.find(({ code }) => code === problem.code)?.count}
        />
      ))}
      {problems.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>
          {t('doctor.more', { count: problems.length - shown })}
        </Button>
      )}
    </>
  );
}
