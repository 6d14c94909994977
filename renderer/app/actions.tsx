import type { ActionName } from '../../electron/core/contract/actions.ts';
import { undo } from '../features/history/undo.tsx';
import { openAdd, openExport } from '../features/import/open.tsx';
import { copyDiagnostics } from '../features/support/copy-diagnostics.tsx';
import { openDialog, useDialog } from '../store/dialog.ts';
import { onceDrawn } from '../store/drawn.ts';
import { useMirror } from '../store/snapshot.ts';
import { report, run } from '../store/status.ts';
import { showPage } from '../store/view.ts';
import { useQuestion } from '../store/write.ts';
import { lazyPart } from '../ui/lazy-part.ts';
import { isMac } from '../ui/platform.ts';

const HelpDialog = lazyPart(() => import('./help/help-dialog.tsx'), 'HelpDialog');
const HistoryDialog = lazyPart(() => import('../features/history/history-dialog.tsx'), 'HistoryDialog');
const Palette = lazyPart(() => import('./palette/palette.tsx'), 'Palette');

function focusSearch(): void {
  const field = document.querySelector<HTMLInputElement>('.search-field input');
  field?.focus();
  field?.select();
}

const performers: Record<ActionName, () => unknown> = {
  check: () => run('servers.check', {}),
  add: () => openAdd(),
  import: () => openAdd({ tab: 'apps' }),
  export: () => openExport(),
  undo: () => undo(),
  history: () => openDialog(<HistoryDialog />),
  palette: () => openDialog(<Palette perform={perform} />),
  search: focusSearch,
  overview: () => showPage('overview'),
  server: () => showPage('server'),
  doctor: () => showPage('doctor'),
  activity: () => showPage('activity'),
  safety: () => showPage('safety'),
  projects: () => showPage('projects'),
  settings: () => showPage('settings'),
  help: () => openDialog(<HelpDialog />),
  diagnostics: () => copyDiagnostics().then(report),
};

export function perform(action: ActionName): void {
  performers[action]();
}

/** A shortcut reaches past an open dialog, and must not throw away what was typed there. */
export function performUnlessBusy(action: ActionName): void {
  const isBusy = useDialog.getState().dialog !== null || useQuestion.getState().question !== null;
  // A choice in the menu may be what has opened the window.
  if (!useMirror.getState().snapshot) onceDrawn(() => performUnlessBusy(action));
  else if (!isBusy) perform(action);
}

/** The native menu has every shortcut, but it is made after the first frame. These two work from the start. */
export function takeShortcut(event: KeyboardEvent): void {
  // `code` is for layouts that have no Latin letters.
  const is = (letter: string): boolean =>
    (isMac ? event.metaKey : event.ctrlKey) && (event.key.toUpperCase() === letter || event.code === `Key${letter}`);
  if (is('K')) focusSearch();
  else if (is('P') && event.shiftKey) performUnlessBusy('palette');
  else return;
  event.preventDefault();
}
