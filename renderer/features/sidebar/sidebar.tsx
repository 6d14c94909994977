import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { regroup, type Section, useView } from '../../store/view.ts';
import { Placeholder } from '../../ui/placeholder.tsx';
import { rove } from '../../ui/roving.ts';
import { SearchField } from './search-field.tsx';
import { ServerRow } from './server-row.tsx';
import { SidebarFoot } from './sidebar-foot.tsx';
import './sidebar.css';

export function Sidebar(): ReactNode {
  const list = useRef<HTMLElement>(null);

  useEffect(() => {
    // A click on a row can be what gives the window its focus back.
    const regroupAwayFromPointer = (): void => {
      if (document.hidden || !list.current?.matches(':hover')) regroup();
    };
    window.addEventListener('focus', regroupAwayFromPointer);
    document.addEventListener('visibilitychange', regroupAwayFromPointer);
    return () => {
      window.removeEventListener('focus', regroupAwayFromPointer);
      document.removeEventListener('visibilitychange', regroupAwayFromPointer);
    };
  }, []);

  return (
    <aside className="sidebar">
      <SearchField onLeave={() => list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()} />
      <nav
        ref={list}
        aria-label={t('window.section.servers')}
        onKeyDown={(event) => rove(event, 'column', '.server-choice')?.click()}
      >
        <ServerList />
      </nav>
      <SidebarFoot />
    </aside>
  );
}

function ServerList(): ReactNode {
  const servers = useSnapshot((snapshot) => snapshot.servers);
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
  return (['servers', 'disabled'] as const).map((section) => (
    <ServerSection
      key={section}
      section={section}
      servers={shown.filter(({ name }) => sections.get(name) === section)}
    />
  ));
}

function ServerSection({ section, servers }: { section: Section; servers: ServerSummary[] }): ReactNode {
  if (servers.length === 0) return null;
  const title = t(`window.section.${section}`);
  return (
    <>
      <h2>{title}</h2>
      <ul aria-label={title}>
        {servers.map((server) => (
          <ServerRow key={server.name} server={server} />
        ))}
      </ul>
    </>
  );
}
