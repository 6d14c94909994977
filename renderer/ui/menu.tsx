import { Check, Ellipsis } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from './button.tsx';
import { rove } from './roving.ts';
import './menu.css';

type MenuProps = { label: string; disabled?: boolean; children: ReactNode };

export function Menu({ label, disabled, children }: MenuProps): ReactNode {
  const id = useId();
  return (
    <>
      <Button look="icon" aria-label={label} title={label} aria-haspopup="menu" popoverTarget={id} disabled={disabled}>
        <Ellipsis />
      </Button>
      <div
        id={id}
        className="menu"
        role="menu"
        aria-label={label}
        popover="auto"
        onToggle={(event) => event.newState === 'open' && event.currentTarget.querySelector('button')?.focus()}
        onClick={(event) => event.currentTarget.hidePopover()}
        onKeyDown={(event) =>
          event.key === 'Tab' ? event.currentTarget.hidePopover() : rove(event, 'column', 'button')
        }
      >
        {children}
      </div>
    </>
  );
}

type ItemProps = {
  label: string;
  hint?: string;
  checked?: boolean;
  kind?: 'checkbox' | 'radio';
  disabled?: boolean;
  onChoose(): void;
};

export function MenuItem({ label, hint, checked, kind = 'checkbox', disabled, onChoose }: ItemProps): ReactNode {
  const role = checked === undefined ? { role: 'menuitem' } : { role: `menuitem${kind}`, 'aria-checked': checked };
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={label}
      aria-description={hint}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onChoose}
      {...role}
    >
      {checked && <Check />}
      <span>{label}</span>
      {hint && <small className="muted">{hint}</small>}
    </button>
  );
}
