import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GridRow } from '../../../../electron/core/contract/commands/projects.ts';
import { describePlacedProblem } from '../../../../electron/core/contract/describe.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../../store/dialog.ts';
import { useLocked } from '../../../store/snapshot.ts';
import { chooseView } from '../../../store/view.ts';
import { edit } from '../../../store/write.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/switch.tsx';
import { folderName } from '../folder-name.ts';
import { reviewTrust } from '../review-trust.tsx';
import { ShareDialog } from '../team-dialogs.tsx';

type Props = { row: GridRow; servers: readonly string[]; hasOthers: boolean };

function nameOf({ project, profile }: GridRow): string {
  return project === null ? (profile ?? t('projects.all')) : folderName(project);
}

function isUntrusted({ trust }: GridRow): boolean {
  return trust !== null && trust !== 'trusted';
}

async function review({ project }: GridRow): Promise<void> {
  if ((await chooseView({ project })).ok) reviewTrust();
}

/** Always one line, so that no switch moves when a row gets a private file. */
function SecondLine({ row }: { row: GridRow }): ReactNode {
  const { project, profile, worktreeOf, privateFile, trust } = row;
  if (project === null) return profile !== null && <small>{t('profile.caption')}</small>;
  if (trust && isUntrusted(row)) {
    return (
      <Button look="link" title={t(`trust.${trust}`)} onClick={() => review(row)}>
        {t('projects.review')}
      </Button>
    );
  }
  if (worktreeOf)
    return <small className="one-line">{t('projects.worktree', { project: folderName(worktreeOf) })}</small>;
  if (privateFile) {
    return (
      <Button look="link" title={t('projects.private')} onClick={() => openDialog(<ShareDialog file={privateFile} />)}>
        {t('projects.share')}
      </Button>
    );
  }
  return (
    <small className="one-line project-folder" title={project}>
      <bdi>{project}</bdi>
    </small>
  );
}

function Place({ row }: { row: GridRow }): ReactNode {
  return (
    <th scope="row" data-worktree={row.worktreeOf !== null}>
      <strong className="one-line" title={row.project ?? undefined}>
        {nameOf(row)}
      </strong>
      <SecondLine row={row} />
    </th>
  );
}

function Cell({ row, cell, isNamed }: { row: GridRow; cell: GridRow['cells'][number]; isNamed?: boolean }): ReactNode {
  const { project, profile } = row;
  const { server, origin, blocked, isOwn } = cell;
  const locked = useLocked() || isUntrusted(row);
  const isFixed = blocked || origin.kind === 'managed';
  const isHere = origin.kind === 'project' || origin.kind === 'profile';
  const source = isFixed ? 'admin' : isHere ? 'here' : 'inherited';
  const isHome = project === null && profile === null;
  const names = { server, place: nameOf(row) };
  const turn = (enabled: boolean | null): Promise<unknown> =>
    edit('projects.switch', { project, profile, server, enabled });
  return (
    <div className="project-cell" data-origin={source}>
      <Switch label={t('projects.cell', names)} checked={cell.enabled} disabled={locked || isFixed} onSwitch={turn} />
      <small title={origin.file}>
        <span className="one-line">{isNamed ? server : (isFixed || !isHome) && t(`projects.origin.${source}`)}</span>
        {isHere && !isOwn && (
          <button
            type="button"
            aria-label={t('projects.follow', names)}
            title={t('projects.follow', names)}
            disabled={locked}
            onClick={() => turn(null)}
          >
            <X />
          </button>
        )}
      </small>
    </div>
  );
}

export function Row({ row, servers, hasOthers }: Props): ReactNode {
  const cells = new Map(row.cells.map((cell) => [cell.server, cell]));
  if (row.problem) {
    return (
      <tr>
        <Place row={row} />
        <td className="project-problem" colSpan={servers.length + Number(hasOthers)}>
          {describePlacedProblem(row.problem)}
        </td>
      </tr>
    );
  }
  return (
    <tr>
      <Place row={row} />
      {servers.map((server) => {
        const cell = cells.get(server);
        return <td key={server}>{cell && <Cell row={row} cell={cell} />}</td>;
      })}
      {hasOthers && (
        <td>
          <div className="project-others">
            {row.cells.map(
              (cell) => !servers.includes(cell.server) && <Cell key={cell.server} row={row} cell={cell} isNamed />,
            )}
          </div>
        </td>
      )}
    </tr>
  );
}
