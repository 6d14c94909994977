import type { MessageKey } from './messages/index.ts';

type Action = {
  readonly label: MessageKey;
  readonly menu: 'file' | 'edit' | 'view' | 'go' | 'help';
  /** As Electron spells an accelerator. */
  readonly shortcut: string | undefined;
};

/** What both the native menu and the command palette offer. The window carries each one out. */
export const actions = {
  check: { label: 'window.check-all', menu: 'file', shortcut: 'CmdOrCtrl+R' },
  add: { label: 'action.add', menu: 'file', shortcut: 'CmdOrCtrl+N' },
  import: { label: 'import.open', menu: 'file', shortcut: 'CmdOrCtrl+I' },
  export: { label: 'export.open', menu: 'file', shortcut: 'CmdOrCtrl+E' },
  undo: { label: 'action.undo', menu: 'edit', shortcut: 'CmdOrCtrl+Alt+Z' },
  history: { label: 'window.history', menu: 'edit', shortcut: 'CmdOrCtrl+Shift+H' },
  palette: { label: 'palette.title', menu: 'view', shortcut: 'CmdOrCtrl+Shift+P' },
  search: { label: 'window.search', menu: 'view', shortcut: 'CmdOrCtrl+K' },
  overview: { label: 'window.page.overview', menu: 'go', shortcut: 'CmdOrCtrl+Shift+O' },
  server: { label: 'window.section.servers', menu: 'go', shortcut: 'CmdOrCtrl+1' },
  doctor: { label: 'window.page.doctor', menu: 'go', shortcut: 'CmdOrCtrl+2' },
  activity: { label: 'window.page.activity', menu: 'go', shortcut: 'CmdOrCtrl+3' },
  projects: { label: 'window.page.projects', menu: 'go', shortcut: 'CmdOrCtrl+4' },
  safety: { label: 'window.page.safety', menu: 'go', shortcut: 'CmdOrCtrl+5' },
  settings: { label: 'window.page.settings', menu: 'go', shortcut: 'CmdOrCtrl+,' },
  help: { label: 'window.help', menu: 'help', shortcut: 'F1' },
  diagnostics: { label: 'support.copy', menu: 'help', shortcut: undefined },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof actions;

export const actionNames = Object.keys(actions) as ActionName[];
