import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import {
  describeUsage,
  type SharingReport,
  type ToolUsage,
  USAGE_COLUMNS,
} from '../../../electron/core/contract/sharing.ts';
import { useLocked } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';

export function Usage({ report: { server, since, tools, unused } }: { report: SharingReport }): ReactNode {
  const locked = useLocked();
  return (
    <section aria-label={t('sharing.usage')}>
      <h3>{t('sharing.usage')}</h3>
      <p className="muted">{since && tools.length > 0 ? t('sharing.usage.since', { since }) : t('sharing.no-calls')}</p>
      {tools.length > 0 && (
        <table>
          <thead>
            <tr>
              {USAGE_COLUMNS.map((column) => (
                <th key={column}>{t(`sharing.column.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tools.map((usage) => (
              <Row key={usage.tool} usage={usage} />
            ))}
          </tbody>
        </table>
      )}
      {unused.length > 0 && (
        <div className="sharing-unused">
          <p className="muted">{t('sharing.unused', { tools: unused.join(', ') })}</p>
          <Button disabled={locked} onClick={() => edit('sharing.unusedOff', { server, ...inScope() })}>
            {t('sharing.unused-off', { count: unused.length })}
          </Button>
        </div>
      )}
    </section>
  );
}

function Row({ usage }: { usage: ToolUsage }): ReactNode {
  const { tool, calls, errors, time, size, limit } = describeUsage(usage);
  return (
    <tr>
      <td className="one-line" title={tool}>
        <code>{tool}</code>
      </td>
      <td>{calls}</td>
      <td data-tone={usage.errors > 0 ? 'bad' : undefined}>{errors}</td>
      <td>{time}</td>
      <td>{size}</td>
      <td data-tone={usage.largestTokens > usage.limit ? 'warning' : undefined}>{limit}</td>
    </tr>
  );
}
