import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { isWritable, scopesIn } from '../../store/scopes.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { MenuItem } from '../../ui/menu.tsx';
import { openExport } from '../import/open.tsx';

const DuplicateDialog = lazyPart(() => import('./definition-dialogs.tsx'), 'DuplicateDialog');
const RenameDialog = lazyPart(() => import('./definition-dialogs.tsx'), 'RenameDialog');
const MoveDialog = lazyPart(() => import('./definition-dialogs.tsx'), 'MoveDialog');
const RemoveDialog = lazyPart(() => import('./definition-dialogs.tsx'), 'RemoveDialog');

/** The menu items that edit a server as a whole. */
export function DefinitionItems({ server }: { server: ServerSummary }): ReactNode {
  const { id, name, layer, plugin, ofDesktopApp } = server;
  const view = useSnapshot((snapshot) => snapshot.view);
  const others = scopesIn(view).filter((scope) => scope !== layer.kind);
  const canChange = isWritable(layer) && !ofDesktopApp;
  return (
    <>
      <MenuItem
        label={t('definitions.duplicate')}
        onChoose={() => openServerDialog(name, <DuplicateDialog server={name} />)}
      />
      {!plugin && <MenuItem label={t('export.open')} onChoose={() => openExport(name)} />}
      {canChange && (
        <MenuItem
          label={t('definitions.rename')}
          onChoose={() => openServerDialog(name, <RenameDialog id={id} server={name} />)}
        />
      )}
      {canChange && others.length > 0 && (
        <MenuItem
          label={t('definitions.move')}
          onChoose={() => openServerDialog(name, <MoveDialog id={id} server={name} scopes={others} />)}
        />
      )}
      {/* The desktop app leaves its entries behind when it is uninstalled. */}
      {isWritable(layer) && (
        <MenuItem
          label={t('definitions.remove')}
          onChoose={() => openServerDialog(name, <RemoveDialog id={id} server={name} />)}
        />
      )}
      <hr />
    </>
  );
}
