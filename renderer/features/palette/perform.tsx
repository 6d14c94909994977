import type { ActionName } from '../../../electron/core/contract/actions.ts';
import { openDialog, useDialog } from '../../store/dialog.ts';
import { focusSearch } from '../../store/shortcuts.ts';
import { useMirror } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { showPage } from '../../store/view.ts';
import { edit, useQuestion } from '../../store/write.ts';
import { openAdd } from '../definitions/add-button.tsx';
import { openHistory } from '../header/header.tsx';
import { openExport, openImport } from '../import/open.tsx';
import { openHelp } from '../sidebar/sidebar-foot.tsx';
import { Palette } from './palette.tsx';

const performers: Record<ActionName, () => unknown> = {
  check: () => run('servers.check', {}),
  add: () => openAdd(),
  import: () => openImport(),
  export: () => openExport(),
  undo: () => edit('history.undo', {}),
  history: openHistory,
  palette: () => openDialog(palette),
  search: focusSearch,
  server: () => showPage('server'),
  doctor: () => showPage('doctor'),
  context: () => showPage('context'),
  dependents: () => showPage('dependents'),
  settings: () => showPage('settings'),
  help: openHelp,
};

const palette = <Palette perform={(action) => performers[action]()} />;

/** A shortcut reaches past an open dialog, and must not throw away what was typed there. */
export function performUnlessBusy(action: ActionName): void {
  const isBusy = useDialog.getState().dialog !== null || useQuestion.getState().question !== null;
  if (!isBusy && useMirror.getState().snapshot) performers[action]();
}
