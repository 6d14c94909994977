import { Check, ChevronDown, type LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { rove } from './roving.ts';
import './menu.css';
import './picker.css';

type Props = {
  caption: string;
  value: string;
  /** Stands for the caption beside a chosen value. Without it, the value speaks for itself. */
  icon?: LucideIcon;
  /** The value is a name of any length, which may be cut short. */
  isName?: boolean;
  title?: string;
  marked?: boolean;
  onOpen?(): void;
  children: ReactNode;
};

/** A button that shows a choice, and opens `Choice`s, a field or both. These exist only while it is open. */
export function Picker({
  caption,
  value,
  icon: Icon,
  isName,
  title = value,
  marked,
  onOpen,
  children,
}: Props): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="picker"
        title={Icon ? `${caption}: ${title}` : title}
        data-name={isName}
        data-marked={marked}
        aria-haspopup="dialog"
        popoverTarget={id}
      >
        {Icon && <Icon aria-hidden={false} role="img" aria-label={caption} />}
        <span className="one-line">{value}</span>
        <ChevronDown />
      </button>
      <div
        id={id}
        className="menu picker-panel"
        role="dialog"
        aria-label={caption}
        popover="auto"
        onBeforeToggle={({ currentTarget: panel, newState }) => {
          flushSync(() => setOpen(newState === 'open'));
          if (newState !== 'open') return;
          // The browser then moves the focus as it opens the panel, and no key is lost.
          panel.querySelector('input, [aria-current="true"]')?.setAttribute('autofocus', '');
          onOpen?.();
        }}
        onBlur={({ currentTarget: panel, relatedTarget: next }) => {
          if (next && next !== panel.previousElementSibling && !panel.contains(next)) panel.hidePopover();
        }}
        onKeyDown={moveFocus}
      >
        {open && children}
      </div>
    </>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement;
  if (!isTyping || event.key.startsWith('Arrow')) rove(event, 'column', 'input, button');
  if (!isTyping || event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>('.choices button')?.click();
}

type ChoiceProps = {
  label: string;
  hint?: string;
  chosen?: boolean;
  icon?: ReactNode;
  aside?: ReactNode;
  onChoose(): void;
};

export function Choice({ label, hint, chosen, icon, aside, onChoose }: ChoiceProps): ReactNode {
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-current={chosen}
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
        onChoose();
      }}
    >
      {chosen ? <Check /> : icon}
      <span className="one-line" title={label}>
        {label}
      </span>
      {aside}
      {hint && <small className="muted">{hint}</small>}
    </button>
  );
}
