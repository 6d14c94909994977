import type { ReactNode } from 'react';
import { t } from '../electron/core/contract/messages/index.ts';
import { Dialogs } from './dialogs.tsx';
import { BrokenConfig } from './features/config/broken-config.tsx';
import { FirstRun } from './features/config/first-run.tsx';
import { NoServers } from './features/config/no-servers.tsx';
import { Header } from './features/header/header.tsx';
import { ServerPage } from './features/server/server-page.tsx';
import { Sidebar } from './features/sidebar/sidebar.tsx';
import { StatusStrip } from './features/status/status-strip.tsx';
import { useMirror, useSnapshot } from './store/snapshot.ts';
import { useChosenServer } from './store/view.ts';
import { Loading } from './ui/placeholder.tsx';
import './app.css';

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
  const config = useSnapshot((snapshot) => snapshot.config);
  const firstRun = useSnapshot((snapshot) => snapshot.firstRun);
  const server = useChosenServer();
  const broken = config.problems.length > 0;
  return (
    <main className="main">
      {broken && <BrokenConfig config={config} />}
      {!broken && server && firstRun && <FirstRun />}
      {!broken && !server && <NoServers config={config} />}
      {server && <ServerPage key={server.name} server={server} />}
    </main>
  );
}
