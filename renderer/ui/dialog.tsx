import { X } from 'lucide-react';
import { type ComponentProps, type MouseEvent, type ReactNode, useId } from 'react';
import { t } from '../../electron/core/contract/messages/index.ts';
import { closeDialog } from '../store/dialog.ts';
import { Button } from './button.tsx';
import { keyboardScroller } from './scroller.ts';
import './dialog.css';

type Props = { title: string; size?: 'fit' | 'large'; onClose?(): void; children: ReactNode };

function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

export function Modal(props: ComponentProps<'dialog'>): ReactNode {
  return <dialog ref={showModal} {...props} />;
}

/** A stray click beside a form would throw away what was typed. */
function closeFromBackdrop(event: MouseEvent<HTMLDialogElement>): void {
  const dialog = event.currentTarget;
  if (event.target !== dialog) return;
  event.preventDefault();
  if (!dialog.querySelector('input, textarea, select')) dialog.close();
}

export function Dialog({ title, size = 'fit', onClose = closeDialog, children }: Props): ReactNode {
  const id = useId();
  return (
    <Modal className="dialog" data-size={size} aria-labelledby={id} onMouseDown={closeFromBackdrop} onClose={onClose}>
      <form method="dialog" className="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button type="submit" look="icon" aria-label={t('window.close')}>
          <X />
        </Button>
      </form>
      <div className="dialog-body" ref={keyboardScroller}>
        {children}
      </div>
    </Modal>
  );
}

/** A dialog's buttons, the main one last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="dialog-actions">{children}</div>;
}
