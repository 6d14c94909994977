import { FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GridRow } from '../../../../electron/core/contract/commands/projects.ts';
import { findable, matcherFor } from '../../../../electron/core/contract/matching.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../../store/reply.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Loading, Placeholder } from '../../../ui/placeholder.tsx';
import { Refusal } from '../../../ui/problem-details.tsx';
import { useProjectsRevision } from '../notices.ts';
import { browse } from '../project-picker.tsx';
import { NoticeList } from './notice-list.tsx';
import { Row } from './row.tsx';
import '../../../ui/column-heads.css';
import './grid.css';

/** A hundred projects against twenty servers would be thousands of switches to draw at once. */
const ROWS_AT_ONCE = 30;
const ROWS_WITHOUT_FILTER = 10;

export function GridTab(): ReactNode {
  const reply = useReply('projects.grid', {}, useProjectsRevision());
  if (!reply) return <Loading label={t('projects.loading')} />;
  if (!reply.ok) return <Refusal title={t('projects.failed')} problem={reply.problem} />;
  if (reply.value.length === 1) {
    return (
      <Placeholder icon={FolderOpen} title={t('projects.none')}>
        <p>{t('projects.none.why')}</p>
        <Button onClick={browse}>{t('project.browse')}</Button>
      </Placeholder>
    );
  }
  return (
    <>
      <NoticeList />
      <Grid rows={reply.value} />
    </>
  );
}

function Grid({ rows }: { rows: readonly GridRow[] }): ReactNode {
  const [typed, setTyped] = useState('');
  const [room, setRoom] = useState(ROWS_AT_ONCE);
  const fitOf = matcherFor(typed);
  const found = rows.filter(
    ({ project, profile }) => !(project ?? profile) || fitOf(findable(project ?? profile ?? '')) !== undefined,
  );
  const servers = rows[0]?.cells.map(({ server }) => server) ?? [];
  const hasOthers = rows.some(({ cells }) => cells.some(({ server }) => !servers.includes(server)));
  return (
    <>
      {rows.length > ROWS_WITHOUT_FILTER && (
        <div className="project-filter">
          <TextField
            aria-label={t('project.filter')}
            placeholder={t('project.filter')}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </div>
      )}
      <div className="project-grid">
        <table aria-label={t('projects.about')}>
          <thead className="column-heads">
            <tr>
              <th scope="col">{t('projects.column.where')}</th>
              {servers.map((server) => (
                <th key={server} scope="col" title={server}>
                  <span className="one-line">{server}</span>
                </th>
              ))}
              {hasOthers && <th scope="col">{t('projects.column.own')}</th>}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, room).map((row) => (
              <Row key={`${row.project} ${row.profile}`} row={row} servers={servers} hasOthers={hasOthers} />
            ))}
          </tbody>
        </table>
        {found.length === 1 && <p className="muted">{t('project.no-match')}</p>}
        {found.length > room && (
          <Button look="link" onClick={() => setRoom(room + ROWS_AT_ONCE)}>
            {t('projects.more', { count: Math.min(found.length - room, ROWS_AT_ONCE) })}
          </Button>
        )}
      </div>
    </>
  );
}
