import { type ComponentType, type ReactNode, Suspense, useDeferredValue } from 'react';
import { t } from '../electron/core/contract/messages/index.ts';
import { Dialogs } from './dialogs.tsx';
import { FirstRun } from './features/config/first-run.tsx';
import { NoServers } from './features/config/no-servers.tsx';
import { Header } from './features/header/header.tsx';
import { ServerPage } from './features/server/server-page.tsx';
import { Sidebar } from './features/sidebar/sidebar.tsx';
import { StatusStrip } from './features/status/status-strip.tsx';
import { useLocked, useMirror, useSnapshot } from './store/snapshot.ts';
import { type Page, useChosenServer, useView } from './store/view.ts';
import { lazyPart } from './ui/lazy-part.ts';
import { Loading } from './ui/placeholder.tsx';
import './app.css';

const DoctorPage = lazyPart(() => import('./features/doctor/doctor-page.tsx'), 'DoctorPage');

const pages: Record<Page, ComponentType> = {
  server: ChosenServer,
  settings: lazyPart(() => import('./features/settings/global-page.tsx'), 'GlobalPage'),
  dependents: lazyPart(() => import('./features/dependents/dependents-page.tsx'), 'DependentsPage'),
  doctor: DoctorPage,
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

function Main(): ReactNode {
  const page = useDeferredValue(useView((view) => view.page));
  const Shown = pages[page];
  return (
    <main className="main">
      <Suspense>
        <Shown />
      </Suspense>
    </main>
  );
}

function ChosenServer(): ReactNode {
  const config = useSnapshot((snapshot) => snapshot.config);
  const firstRun = useSnapshot((snapshot) => snapshot.firstRun);
  const locked = useLocked();
  const server = useChosenServer();
  if (!server) return locked ? <DoctorPage /> : <NoServers config={config} />;
  return (
    <>
      {firstRun && !locked && <FirstRun />}
      <ServerPage key={server.name} server={server} />
    </>
  );
}
