import { type ReactNode, useState } from 'react';
import {
  type ActivityReport,
  type Advice,
  describeTime,
  type ServerActivity,
  type ToolActivity,
} from '../../../electron/core/contract/activity.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { folderName } from '../projects/folder-name.ts';
import { review } from './advice.tsx';

const COLUMNS = ['tool', 'calls', 'failures', 'declines', 'time', 'size', 'total', 'model', 'limit'] as const;
const FIRST_ROWS = 50;

const number = (value: number): string => t('tools.number', { value });

/** Tells apart the servers of one name that are not the one in view. */
function describeOrigin({ file }: ServerActivity): string {
  if (file === null) return t('activity.removed');
  const [, folder] = /^(.+)[\\/]\.codex[\\/]config\.toml$/.exec(file) ?? [];
  return folder ? t('activity.of-project', { project: folderName(folder) }) : t('activity.elsewhere');
}

type Props = Pick<ActivityReport, 'servers' | 'advice'> & { namesServers: boolean };

/** The tools that were called, those with the most tokens first. */
export function ToolFigures({ servers, advice, namesServers }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = servers
    .flatMap((server) => server.tools.flatMap((tool) => (tool.calls > 0 ? { server, tool } : [])))
    .sort((a, b) => b.tool.totalTokens - a.tool.totalTokens);
  const most = rows[0]?.tool.totalTokens || 1;
  return (
    <div className="activity-tools">
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`activity.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map(({ server, tool }) => (
            <Row
              key={JSON.stringify([server.file, server.name, tool.name])}
              {...{ server, tool, most, namesServers }}
              proposal={advice.find(
                (one) => one.kind === 'limit' && server.inView && one.server === server.name && one.tool === tool.name,
              )}
            />
          ))}
        </tbody>
      </table>
      {!showsAll && rows.length > FIRST_ROWS && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {t('activity.show-all', { count: rows.length })}
        </Button>
      )}
    </div>
  );
}

type RowProps = { server: ServerActivity; tool: ToolActivity; most: number; namesServers: boolean; proposal?: Advice };

function Row({ server, tool, most, namesServers, proposal }: RowProps): ReactNode {
  const locked = useLocked();
  const { scriptCalls, cutCalls } = tool;
  const hasRun = tool.calls > tool.declines;
  const isAllScripts = scriptCalls === tool.calls;
  return (
    <tr>
      <td title={`${reveal(server.name)} ${reveal(tool.name)}\n${server.file ?? ''}`}>
        <code className="one-line">{reveal(tool.name)}</code>
        {namesServers && (
          <small className="one-line">
            {reveal(server.name)}
            {!server.inView && ` · ${describeOrigin(server)}`}
          </small>
        )}
      </td>
      <td>{number(tool.calls)}</td>
      <td data-tone={tool.failures > 0 ? 'bad' : undefined}>{number(tool.failures)}</td>
      <td>{number(tool.declines)}</td>
      <td>{hasRun && <Spread typical={describeTime(tool.typicalMs)} most={describeTime(tool.slowestMs)} />}</td>
      <td>{hasRun && <Spread typical={number(tool.typicalTokens)} most={number(tool.largestTokens)} />}</td>
      <td>
        {t('activity.compact', { value: tool.totalTokens })}
        <span className="activity-share" style={{ scale: `${tool.totalTokens / most} 1` }} />
      </td>
      <td>
        {!isAllScripts && t('activity.compact', { value: tool.modelTokens })}
        {cutCalls > 0 && <small>{t('activity.cut', { count: cutCalls })}</small>}
        {scriptCalls > 0 && <small>{t('activity.in-scripts', { count: scriptCalls })}</small>}
      </td>
      <td>
        {proposal?.kind === 'limit' ? (
          <Button disabled={locked} onClick={() => review(proposal)}>
            {t('activity.suggest', proposal)}
          </Button>
        ) : tool.limit === null ? (
          t('activity.no-limit')
        ) : (
          number(tool.limit)
        )}
      </td>
    </tr>
  );
}

function Spread({ typical, most }: { typical: string; most: string }): ReactNode {
  return (
    <>
      {typical}
      {most !== typical && <small>{t('activity.up-to', { value: most })}</small>}
    </>
  );
}

export function NotCalled({ servers }: Pick<ActivityReport, 'servers'>): ReactNode {
  const idle = servers
    .map(({ name, file, tools }) => ({
      name,
      file,
      tools: tools.flatMap((tool) => (tool.calls === 0 ? tool.name : [])),
    }))
    .filter(({ tools }) => tools.length > 0);
  if (idle.length === 0) return null;
  return (
    <details className="activity-idle">
      <summary>{t('activity.not-called', { count: idle.flatMap(({ tools }) => tools).length })}</summary>
      {idle.map(({ name, file, tools }) => (
        <p key={`${file} ${name}`}>
          <b>{name}</b> <code>{reveal(tools.join(', '))}</code>
        </p>
      ))}
    </details>
  );
}
