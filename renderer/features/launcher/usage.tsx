import type { ReactNode } from 'react';
import {
  describeUsage,
  type SharingReport,
  type ToolUsage,
  USAGE_COLUMNS,
} from '../../../electron/core/contract/launcher.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useLocked } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';

export function Usage({ report: { server, since, tools, unused } }: { report: SharingReport }): ReactNode {
  const locked = useLocked();
  return (
    <section aria-label={t('launcher.usage')}>
      <h3>{t('launcher.usage')}</h3>
      <p className="muted">
        {since && tools.length > 0 ? t('launcher.usage.since', { since }) : t('launcher.no-calls')}
      </p>
      {tools.length > 0 && (
        <table>
          <thead>
            <tr>
              {USAGE_COLUMNS.map((column) => (
                <th key={column}>{t(`launcher.column.${column}`)}</th>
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
          <p className="muted">{t('launcher.unused', { tools: unused.join(', ') })}</p>
          <Button disabled={locked} onClick={() => edit('launcher.unusedOff', { server, ...inScope() })}>
            {t('launcher.unused-off', { count: unused.length })}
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
