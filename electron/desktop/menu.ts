import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { type ActionName, actionNames, actions } from '../core/contract/actions.ts';
import { t } from '../core/contract/messages/index.ts';
import type { ShowWindow } from './window.ts';

const editRoles = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
const viewRoles = ['zoomIn', 'zoomOut', 'resetZoom'] as const;
const separator = { type: 'separator' } as const;

type Role = (typeof editRoles | typeof viewRoles)[number] | 'close' | 'hide' | 'quit';
type Heading = (typeof actions)[ActionName]['menu'];

function item(role: Role): MenuItemConstructorOptions {
  return { role, label: t(`menu.${role}`) };
}

function actionsUnder(heading: Heading, show: ShowWindow): MenuItemConstructorOptions[] {
  return actionNames
    .filter((name) => actions[name].menu === heading)
    .map((name) => ({
      label: t(actions[name].label),
      accelerator: actions[name].shortcut,
      click: () => show(undefined, name),
    }));
}

/** Sets the menu, in the language that is spoken now. On macOS it outlives the window, so an action shows that. */
export function installMenu(show: ShowWindow): void {
  const quit = { ...item('quit'), accelerator: 'CmdOrCtrl+Q' };
  const isMac = process.platform === 'darwin';
  const menus: Record<Heading, MenuItemConstructorOptions[]> = {
    file: [...actionsUnder('file', show), separator, item('close'), ...(isMac ? [] : [quit])],
    edit: [...editRoles.map(item), separator, ...actionsUnder('edit', show)],
    view: [
      ...actionsUnder('view', show),
      separator,
      ...viewRoles.map(item),
      // The role's own shortcut is Plus, which takes Shift on most keyboards.
      { ...item('zoomIn'), accelerator: 'CmdOrCtrl+=', visible: false },
    ],
    go: actionsUnder('go', show),
    help: actionsUnder('help', show),
  };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      // macOS gives the first menu the app's name, whatever its label.
      ...(isMac ? [{ label: app.name, submenu: [item('hide'), quit] }] : []),
      ...Object.entries(menus).map(([heading, submenu]) => ({ label: t(`menu.${heading as Heading}`), submenu })),
    ]),
  );
}
