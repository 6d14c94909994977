import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { Confirm } from './features/confirm/confirm.tsx';
import { useDialog } from './store/dialog.ts';

export function Dialogs(): ReactNode {
  // Once React has shown a fallback it holds it for 300 ms. A deferred render waits for the chunk instead.
  const dialog = useDeferredValue(useDialog((state) => state.dialog));
  return (
    <>
      <Suspense>{dialog}</Suspense>
      <Confirm />
    </>
  );
}
