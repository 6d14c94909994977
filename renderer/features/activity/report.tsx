import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { type ActivityReport, describeGaps, midnight, RECENT_DAYS } from '../../../electron/core/contract/activity.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { Select } from '../../ui/fields.tsx';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { folderName } from '../projects/folder-name.ts';
import { AdviceList } from './advice.tsx';
import { RecentCalls } from './recent-calls.tsx';
import { NotCalled, ToolFigures } from './tool-figures.tsx';
import { TotalsCard } from './totals-card.tsx';
import './activity.css';

/** In days. Zero is all time. */
const PERIODS = [1, 7, RECENT_DAYS, 90, 0];

/** It outlives the page, so that every tab and server shows the same calls. */
const useChoice = create<{ days: number; folder?: string }>(() => ({ days: RECENT_DAYS }));

type Props = { server?: string; parts: readonly ('tools' | 'calls')[]; revision: string };

export function Report({ server, parts, revision }: Props): ReactNode {
  const { days, folder } = useChoice();
  const filter = { server, inView: server !== undefined, folder, since: days && midnight(Date.now(), 1 - days) };
  const reply = useReply('activity.report', filter, revision);
  if (!reply) return <Loading label={t('activity.loading')} />;
  if (!reply.ok) return <Refusal title={t('activity.failed')} problem={reply.problem} />;
  const report = reply.value;
  const hasCalls = report.totals.calls > 0;
  return (
    <div className="activity">
      <Filters projects={report.projects} />
      {!hasCalls && (
        <Placeholder icon={ChartColumn} title={t('activity.none')}>
          <p>{t('activity.none.why')}</p>
        </Placeholder>
      )}
      {parts.includes('tools') && (
        <>
          {hasCalls && <TotalsCard {...report} />}
          {hasCalls && <ToolFigures {...report} namesServers={server === undefined} />}
          <NotCalled servers={report.servers} />
          <AdviceList advice={report.advice} />
        </>
      )}
      {hasCalls && parts.includes('calls') && <RecentCalls filter={filter} revision={revision} />}
      {describeGaps(report.records).map((gap) => (
        <p key={gap} data-tone="warning">
          {gap}
        </p>
      ))}
      <small className="muted">{t('activity.caveat')}</small>
    </div>
  );
}

function Filters({ projects }: Pick<ActivityReport, 'projects'>): ReactNode {
  const { days, folder = '' } = useChoice();
  const folders = [...new Set([...projects.map((project) => project.folder), folder])].filter(Boolean);
  const hasNamesake = (one: string): boolean =>
    folders.some((other) => other !== one && folderName(other) === folderName(one));
  return (
    <div className="activity-filters">
      <Select
        aria-label={t('activity.project')}
        value={folder}
        onChange={({ target }) => useChoice.setState({ folder: target.value || undefined })}
      >
        <option value="">{t('activity.all-projects')}</option>
        {folders.map((one) => (
          <option key={one} value={one} title={one}>
            {hasNamesake(one) ? one : folderName(one)}
          </option>
        ))}
      </Select>
      <Select
        aria-label={t('activity.period')}
        value={days}
        onChange={({ target }) => useChoice.setState({ days: Number(target.value) })}
      >
        {PERIODS.map((period) => (
          <option key={period} value={period}>
            {period === 0 ? t('activity.all-time') : t('activity.days', { days: period })}
          </option>
        ))}
      </Select>
    </div>
  );
}
