import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { type Section, useView } from '../../store/view.ts';
import { Placeholder } from '../../ui/placeholder.tsx';
import { useSightFirst } from './out-of-sight.ts';
import { ServerRow } from './server-row.tsx';

export function ServerList(): ReactNode {
  const servers = useSightFirst(useSnapshot((snapshot) => snapshot.servers));
  const sections = useView((view) => view.sections);
  const found = useView((view) => view.found);
  const shown = found ? servers.filter(({ name }) => found.servers.has(name)) : servers;
  if (found && shown.length === 0) {
    return (
      <Placeholder icon={SearchX} title={t('window.no-match')}>
        <p>{t('window.no-match.why', { query: found.query })}</p>
      </Placeholder>
    );
  }
  if (shown.length === 0) return <p>{t('window.empty-list')}</p>;
  const section = (id: Section): ReactNode => (
    <Group
      title={t(`window.section.${id}`)}
      servers={shown.filter(({ name, plugin }) => !plugin && sections.get(name) === id)}
    />
  );
  const plugins = [...new Set(shown.flatMap(({ plugin }) => plugin ?? []))].sort();
  return (
    <>
      {section('servers')}
      {plugins.map((plugin) => (
        <Group
          key={plugin}
          title={t('window.section.plugin', { plugin })}
          servers={shown.filter((server) => server.plugin === plugin)}
        />
      ))}
      {section('disabled')}
    </>
  );
}

function Group({ title, servers }: { title: string; servers: ServerSummary[] }): ReactNode {
  if (servers.length === 0) return null;
  return (
    <>
      <h2 className="one-line" data-named={servers[0]?.plugin !== null}>
        {title}
      </h2>
      <ul aria-label={title}>
        {servers.map((server) => (
          <ServerRow key={server.name} server={server} />
        ))}
      </ul>
    </>
  );
}
