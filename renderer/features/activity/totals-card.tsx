import type { ReactNode } from 'react';
import type { ActivitySummary } from '../../../electron/core/contract/activity.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import './totals-card.css';

export function TotalsCard({ totals, days }: Pick<ActivitySummary, 'totals' | 'days'>): ReactNode {
  const most = Math.max(1, ...days.map(({ calls }) => calls));
  const figures = [
    [t('tools.number', { value: totals.calls }), t('activity.total.calls', { count: totals.calls })],
    [t('tools.number', { value: totals.failures }), t('activity.total.failures')],
    [t('tools.number', { value: totals.declines }), t('activity.total.declines')],
    [t('activity.compact', { value: totals.totalTokens }), t('activity.total.tokens')],
    [t('activity.compact', { value: totals.modelTokens }), t('activity.total.model')],
  ];
  return (
    <div className="activity-totals">
      <div>
        {figures.map(([figure, label]) => (
          <p key={label}>
            <strong>{figure}</strong> {label}
          </p>
        ))}
      </div>
      <ol aria-label={t('activity.chart')} data-dense={days.length > 60}>
        {days.map((day) => (
          <li key={day.day} title={t('activity.day', day)}>
            {day.calls > 0 && (
              <span role="img" aria-label={t('activity.day', day)} style={{ height: `${(100 * day.calls) / most}%` }}>
                <span style={{ height: `${(100 * day.failures) / day.calls}%` }} />
              </span>
            )}
          </li>
        ))}
      </ol>
      <footer>
        {[...new Set([days[0], days.at(-1)])].map(
          (end) => end && <span key={end.day}>{t('activity.date', { at: end.day })}</span>,
        )}
      </footer>
    </div>
  );
}
