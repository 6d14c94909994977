import { Menu, type MenuItemConstructorOptions } from 'electron';
import { t } from '../core/contract/messages/index.ts';

const editRoles = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
const viewRoles = ['zoomIn', 'zoomOut', 'resetZoom'] as const;

type Role = (typeof editRoles | typeof viewRoles)[number] | 'close' | 'hide' | 'quit';

function item(role: Role): MenuItemConstructorOptions {
  return { role, label: t(`menu.${role}`) };
}

export function installMenu(): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      {
        label: t('menu.file'),
        submenu: [
          ...(process.platform === 'darwin' ? [item('hide')] : []),
          item('close'),
          { ...item('quit'), accelerator: 'CommandOrControl+Q' },
        ],
      },
      { label: t('menu.edit'), submenu: editRoles.map(item) },
      {
        label: t('menu.view'),
        // The role's own shortcut is Plus, which takes Shift on most keyboards.
        submenu: [...viewRoles.map(item), { ...item('zoomIn'), accelerator: 'CommandOrControl+=', visible: false }],
      },
    ]),
  );
}
