import type { ReactNode } from 'react';
import type { SetSummary } from '../../../electron/core/contract/commands/sets.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { describeDifference } from '../../../electron/core/contract/describe-sets.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { closeDialog, openDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { ProfileDialog, RemoveDialog, RenameDialog } from './set-dialogs.tsx';
import { applySet, useSets, useSetsRevision } from './use-sets.ts';
import './sets-dialog.css';

const MOST_DIFFERENCES = 200;

export function SetsDialog(): ReactNode {
  const list = useSets();
  return (
    list && (
      <Dialog title={t('sets.title')}>
        <ul className="sets">
          {list.sets.map((set) => (
            <SetRow key={set.name} set={set} isCurrent={set.name === list.current} />
          ))}
        </ul>
      </Dialog>
    )
  );
}

function SetRow({ set, isCurrent }: { set: SetSummary; isCurrent: boolean }): ReactNode {
  const { name, on, total, drift } = set;
  const reply = useReply('sets.drift', { name }, useSetsRevision());
  const { differences, notes } = reply?.ok ? reply.value : { differences: [], notes: [] };

  function apply(): void {
    closeDialog();
    applySet(name);
  }

  return (
    <li aria-label={name}>
      <header>
        <h3>{name}</h3>
        <p className="muted">{t('sets.count', { on, total })}</p>
        <Button onClick={apply}>{t('sets.apply')}</Button>
        <Menu label={t('sets.actions', { set: name })}>
          <MenuItem label={t('sets.profile')} onChoose={() => openDialog(<ProfileDialog set={set} />)} />
          <MenuItem label={t('sets.rename')} onChoose={() => openDialog(<RenameDialog set={set} />)} />
          <MenuItem label={t('sets.remove')} onChoose={() => openDialog(<RemoveDialog set={set} />)} />
        </Menu>
      </header>
      {!drift ? (
        <p className="muted">{drift === null ? t('sets.drift.unknown') : t('sets.same', { set: name })}</p>
      ) : (
        <details open={isCurrent}>
          <summary>{t('sets.drift', { count: drift })}</summary>
          <ul>
            {differences.slice(0, MOST_DIFFERENCES).map((difference) => (
              <li key={JSON.stringify(difference)}>{describeDifference(difference)}</li>
            ))}
            {drift > MOST_DIFFERENCES && <li>{t('sets.more-differences', { count: drift - MOST_DIFFERENCES })}</li>}
          </ul>
        </details>
      )}
      {notes.map((note) => (
        <p key={note.code} data-tone="warning">
          {describeProblem(note)}
        </p>
      ))}
    </li>
  );
}
