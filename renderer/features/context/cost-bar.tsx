import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Cost } from '../../../electron/core/contract/tools.ts';

const PARTS = ['upFront', 'whenLoaded'] as const;

export type Measure = keyof Cost | 'both';

/** What is not counted ranks below what costs nothing. */
export function tokensOf(cost: Cost | null, measure: Measure): number {
  if (!cost) return -1;
  return measure === 'both' ? cost.upFront + cost.whenLoaded : cost[measure];
}

/** The bar of a row and its two figures. `most` tokens fill the bar. */
export function CostBar({ cost, measure, most }: { cost: Cost; measure: Measure; most: number }): ReactNode {
  const drawn = PARTS.filter((part) => cost[part] > 0 && (measure === 'both' || measure === part));
  return (
    <>
      <span className="cost-bar">
        {drawn.map((part) => (
          <span key={part} data-part={part} style={{ width: `${(100 * cost[part]) / most}%` }} />
        ))}
      </span>
      {PARTS.map((part) => (
        <data key={part} value={cost[part]} title={t(part === 'upFront' ? 'context.up-front' : 'context.on-demand')}>
          {t('tools.number', { value: cost[part] })}
        </data>
      ))}
    </>
  );
}
