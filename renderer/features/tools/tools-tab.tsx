import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { openDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { search, useView } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { ToolTable } from './tool-table.tsx';
import './tools.css';

const HelpDialog = lazyPart(() => import('../help/help-dialog.tsx'), 'HelpDialog');

export function ToolsTab({ server }: { server: ServerSummary }): ReactNode {
  const reply = useReply('tools.list', { server: server.name }, server.revision);
  const query = useView(({ found }) => (found?.servers.get(server.name) ? found.query : ''));
  if (!reply) return <Loading label={t('window.tools.loading')} />;
  if (!reply.ok) return <Refusal title={t('window.tools.failed')} problem={reply.problem} />;
  if (reply.value.length === 0) return <NoTools server={server} />;

  const tools = reply.value.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()));
  return (
    <>
      <div className="tools-bar">
        <span>{server.tools ? t('window.tools.count', server.tools) : t('window.tools.from-config')}</span>
        {query !== '' && (
          <>
            <span className="one-line">{t('window.tools.matching', { count: tools.length, query })}</span>
            <Button look="link" onClick={() => search('')}>
              {t('window.tools.show-all')}
            </Button>
          </>
        )}
        {tools.some(({ limit }) => limit !== null) && (
          <Button look="link" data-side="end" onClick={() => openDialog(<HelpDialog />)}>
            {t('window.tools.limits-help')}
          </Button>
        )}
      </div>
      <ToolTable key={query} server={server.name} catalogued={server.tools !== null} tools={tools} />
    </>
  );
}

function NoTools({ server }: { server: ServerSummary }): ReactNode {
  if (server.tools) return <Placeholder icon={Wrench} title={t('window.tools.none')} />;
  if (server.state === 'starting') return <Loading label={t('window.tools.starting')} />;
  const why = !server.enabled ? 'off' : server.result ? 'not-started' : 'not-checked';
  return (
    <Placeholder icon={Wrench} title={t('window.tools.unknown')}>
      <p>{t(`window.tools.unknown.${why}`)}</p>
    </Placeholder>
  );
}
