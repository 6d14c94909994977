import { History, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { useView } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { EnforcementNotice } from './enforcement.tsx';
import { useSelection } from './selection.ts';
import { useSteadyRows } from './steady-rows.ts';
import { ToolTable } from './tool-table.tsx';
import { SelectionBar, ToolsBar } from './tools-bar.tsx';
import { type Tools, WithTools } from './with-tools.tsx';
import './tools.css';

type Props = { server: ServerSummary; onTest(server: string, tool: string): void };

export function ToolsTab({ server, onTest }: Props): ReactNode {
  return (
    <WithTools server={server.name}>
      {(tools) => <Page key={server.id} server={server} onTest={onTest} {...tools} />}
    </WithTools>
  );
}

function Page({ server, rows, overview, onTest }: Tools & Props): ReactNode {
  const found = useView((view) => view.found);
  const matches = found?.servers.get(server.name)?.tools ?? [];
  const query = found && matches.length > 0 ? found.query : '';
  const steady = useSteadyRows(rows, overview);
  const byName = new Map(steady.map((row) => [row.name, row]));
  const shown = query ? matches.flatMap((name) => byName.get(name) ?? []) : steady;
  const selection = useSelection(shown.map(({ name }) => name));
  if (steady.length === 0) return <NoTools server={server} />;

  return (
    <div className="tools">
      {selection.names.size > 0 ? (
        <SelectionBar server={server.name} selection={selection} />
      ) : (
        <ToolsBar server={server} overview={overview} query={query} matches={shown.length} />
      )}
      <ToolTable key={query} server={server} overview={overview} tools={shown} selection={selection} onTest={onTest} />
      {server.tools?.outdated && <OutdatedNotice server={server} />}
      <EnforcementNotice server={server.name} rows={rows} overview={overview} />
    </div>
  );
}

/** It stands below the table, so that no row moves when it comes or goes. */
function OutdatedNotice({ server: { name, enabled, state } }: { server: ServerSummary }): ReactNode {
  const locked = useLocked();
  return (
    <div className="tools-notice" role="note">
      <History />
      <p>{t(enabled ? 'tools.outdated' : 'tools.outdated.off')}</p>
      {enabled && (
        <Button disabled={locked || state === 'starting'} onClick={() => run('servers.restart', { server: name })}>
          {t('tools.outdated.check')}
        </Button>
      )}
    </div>
  );
}

function NoTools({ server }: { server: ServerSummary }): ReactNode {
  if (server.tools && !server.tools.outdated) return <Placeholder icon={Wrench} title={t('tools.none')} />;
  if (server.state === 'starting') return <Loading label={t('tools.starting')} />;
  const why = !server.enabled ? 'off' : server.result ? 'not-started' : 'not-checked';
  return (
    <Placeholder icon={Wrench} title={t('tools.unknown')}>
      <p>{t(`tools.unknown.${why}`)}</p>
    </Placeholder>
  );
}
