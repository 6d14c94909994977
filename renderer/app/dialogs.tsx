import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { describeProblem } from '../../electron/core/contract/describe.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import { answersTo } from '../../electron/core/contract/questions.ts';
import { ErrorBoundary } from '../features/support/error-boundary.tsx';
import { useDialog } from '../store/dialog.ts';
import { useQuestion } from '../store/write.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';

/** Asks what the core wants to know before it saves an edit. It lies over any other dialog. */
function Confirm(): ReactNode {
  const question = useQuestion((state) => state.question);
  if (!question) return null;
  const { problem, answer } = question;
  return (
    <Dialog key={problem.code} title={t('confirm.title')} onClose={() => answer(null)}>
      <p>{describeProblem(problem)}</p>
      <DialogActions>
        <Button onClick={() => answer(null)}>{t('confirm.cancel')}</Button>
        {answersTo(problem).map((choice) => (
          <Button
            key={choice}
            look={choice === 'secret' || choice === 'unenforced' ? 'plain' : 'primary'}
            onClick={() => answer(choice)}
          >
            {t(`confirm.${choice}`)}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}

export function Dialogs(): ReactNode {
  // Once React has shown a fallback it holds it for 300 ms. A deferred render waits for the chunk instead.
  const dialog = useDeferredValue(useDialog((state) => state.dialog));
  return (
    <>
      <ErrorBoundary subject={dialog} wrap={(account) => <Dialog title={t('window.name')}>{account}</Dialog>}>
        <Suspense>{dialog}</Suspense>
      </ErrorBoundary>
      <Confirm />
    </>
  );
}
