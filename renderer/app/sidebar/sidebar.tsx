import { type ReactNode, useDeferredValue, useEffect, useRef } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useMirror } from '../../store/snapshot.ts';
import { regroup } from '../../store/view.ts';
import { rove } from '../../ui/roving.ts';
import { keyboardScroller } from '../../ui/scroller.ts';
import { IgnoredServers } from './ignored-servers.tsx';
import { PageLinks } from './page-links.tsx';
import { SearchField } from './search-field.tsx';
import { ServerList } from './server-list.tsx';
import { SidebarFoot } from './sidebar-foot.tsx';
import './sidebar.css';

export function Sidebar(): ReactNode {
  const list = useRef<HTMLElement>(null);

  // A row that changes section is drawn anew, and a set can move them all. So rows move after their switches have.
  const switches = useDeferredValue(
    useMirror(({ snapshot }) => snapshot?.servers.map(({ enabled }) => enabled).join()),
  );

  // Rows stay put only for someone who is at work in the list.
  useEffect(() => {
    if (switches && !list.current?.matches(':hover, :focus-within')) regroup();
  }, [switches]);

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
  useEffect(() => keyboardScroller(list.current), []);

  return (
    <aside className="sidebar">
      <SearchField onLeave={() => list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()} />
      <PageLinks />
      <nav
        ref={list}
        aria-label={t('window.section.servers')}
        onKeyDown={(event) => rove(event, 'column', '.server-choice')?.click()}
      >
        <IgnoredServers />
        <ServerList />
      </nav>
      <SidebarFoot />
    </aside>
  );
}
