import type { MessageKey } from './messages/index.ts';

type Action = {
  readonly label: MessageKey;
  readonly menu: 'file' | 'edit' | 'view' | 'go' | 'help';
  /** As Electron spells an accelerator. */
  readonly keys: string;
};

/** What both the native menu and the command palette offer. The window carries each one out. */
export const actions = {
  check: { label: 'window.check-all', menu: 'file', keys: 'CmdOrCtrl+R' },
  add: { label: 'action.add', menu: 'file', keys: 'CmdOrCtrl+N' },
  import: { label: 'import.open', menu: 'file', keys: 'CmdOrCtrl+I' },
  export: { label: 'export.open', menu: 'file', keys: 'CmdOrCtrl+E' },
  undo: { label: 'action.undo', menu: 'edit', keys: 'CmdOrCtrl+Alt+Z' },
  history: { label: 'window.history', menu: 'edit', keys: 'CmdOrCtrl+Shift+H' },
  palette: { label: 'palette.title', menu: 'view', keys: 'CmdOrCtrl+Shift+P' },
  search: { label: 'window.search', menu: 'view', keys: 'CmdOrCtrl+K' },
  server: { label: 'window.section.servers', menu: 'go', keys: 'CmdOrCtrl+1' },
  doctor: { label: 'window.page.doctor', menu: 'go', keys: 'CmdOrCtrl+2' },
  context: { label: 'window.page.context', menu: 'go', keys: 'CmdOrCtrl+3' },
  dependents: { label: 'window.page.dependents', menu: 'go', keys: 'CmdOrCtrl+4' },
  settings: { label: 'window.page.settings', menu: 'go', keys: 'CmdOrCtrl+,' },
  help: { label: 'window.help', menu: 'help', keys: 'F1' },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof actions;

export const actionNames = Object.keys(actions) as ActionName[];
