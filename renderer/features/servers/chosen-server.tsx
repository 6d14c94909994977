import type { ReactNode } from 'react';
import { useChosenServer } from '../../store/view.ts';
import { NoServers } from '../config/no-servers.tsx';
import { Notice } from '../config/notice.tsx';
import { ServerPage } from './server-page.tsx';

export function ChosenServer(): ReactNode {
  const server = useChosenServer();
  if (!server) return <NoServers />;
  return (
    <>
      <Notice />
      <ServerPage key={server.name} server={server} />
    </>
  );
}
