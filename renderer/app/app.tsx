import { type ComponentType, type ReactNode, Suspense, useDeferredValue, useEffect } from 'react';
import { t } from '../../electron/core/contract/messages/index.ts';
import { ErrorBoundary } from '../features/support/error-boundary.tsx';
import { markDrawnAfterFrame, useDrawn } from '../store/drawn.ts';
import { useMirror } from '../store/snapshot.ts';
import { type Page, useChosenServer, useShownPage, useView } from '../store/view.ts';
import { lazyPart } from '../ui/lazy-part.ts';
import { Loading } from '../ui/placeholder.tsx';
import { Dialogs } from './dialogs.tsx';
import { Header } from './header/header.tsx';
import { Sidebar } from './sidebar/sidebar.tsx';
import { StatusStrip } from './status/status-strip.tsx';
import './app.css';

const pages: Record<Page, ComponentType> = {
  overview: lazyPart(() => import('../features/overview/overview-page.tsx'), 'OverviewPage'),
  server: lazyPart(() => import('../features/servers/server-page.tsx'), 'ChosenServer'),
  settings: lazyPart(() => import('./settings-page.tsx'), 'SettingsPage'),
  safety: lazyPart(() => import('../features/safety/safety-page.tsx'), 'SafetyPage'),
  projects: lazyPart(() => import('../features/projects/projects-page.tsx'), 'ProjectsPage'),
  activity: lazyPart(() => import('../features/activity/activity-page.tsx'), 'ActivityPage'),
  doctor: lazyPart(() => import('../features/doctor/doctor-page.tsx'), 'DoctorPage'),
};

export function App(): ReactNode {
  const loaded = useMirror((mirror) => mirror.snapshot !== null);
  return (
    <>
      <Header loaded={loaded} />
      <StatusStrip />
      {loaded ? (
        <div className="workspace">
          <Sidebar />
          <Main />
        </div>
      ) : (
        <Loading label={t('window.loading')} />
      )}
      <Dialogs />
    </>
  );
}

/** Under zoom a page lies below the list. It comes into sight when chosen, unless the keyboard is in the list. */
function followChoice(main: HTMLElement): () => void {
  return useView.subscribe((now, before) => {
    const isNew = now.page !== before.page || now.chosen !== before.chosen;
    if (isNew && innerWidth < 780 && !document.querySelector('.sidebar :focus-visible')) main.scrollIntoView();
  });
}

function Main(): ReactNode {
  const page = useShownPage();
  const chosen = useChosenServer()?.id;
  const drawn = useDrawn();
  useEffect(markDrawnAfterFrame, []);
  // A deferred render waits for a page's chunk, where a fallback would stay 300 ms.
  const shown = useDeferredValue(drawn && page);
  const Shown = shown && pages[shown];
  return (
    <main className="main" ref={followChoice}>
      <ErrorBoundary subject={`${shown} ${chosen}`}>
        <Suspense>{Shown && <Shown />}</Suspense>
      </ErrorBoundary>
    </main>
  );
}
