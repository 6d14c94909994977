import { lazy, type ReactNode, Suspense, useDeferredValue } from 'react';
import { type OpenDialog, useDialog } from './store/dialog.ts';

const History = lazy(async () => ({ default: (await import('./features/history/history-dialog.tsx')).HistoryDialog }));
const Diff = lazy(async () => ({ default: (await import('./features/history/diff-dialog.tsx')).DiffDialog }));
const Help = lazy(async () => ({ default: (await import('./features/help/help-dialog.tsx')).HelpDialog }));
const Status = lazy(async () => ({ default: (await import('./features/status/status-dialog.tsx')).StatusDialog }));

export function Dialogs(): ReactNode {
  // Once React has shown a fallback it holds it for 300 ms. A deferred render waits for the chunk instead.
  const dialog = useDeferredValue(useDialog((state) => state.dialog));
  return <Suspense>{dialog && draw(dialog)}</Suspense>;
}

function draw(dialog: OpenDialog): ReactNode {
  switch (dialog.kind) {
    case 'history':
      return <History />;
    case 'diff':
      return <Diff entry={dialog.entry} change={dialog.change} />;
    case 'help':
      return <Help />;
    case 'status':
      return <Status status={dialog.status} />;
  }
}
