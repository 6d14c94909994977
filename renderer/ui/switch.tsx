import type { ReactNode } from 'react';
import { usePending } from './pending.ts';
import { Spinner } from './spinner.tsx';
import './switch.css';

type Props = {
  label: string;
  checked: boolean;
  disabled: boolean;
  tabIndex?: number;
  onSwitch(checked: boolean): Promise<unknown>;
};

/** Shows `checked` and nothing else: it moves when the core has confirmed the change. */
export function Switch({ label, checked, disabled, tabIndex, onSwitch }: Props): ReactNode {
  const [pending, start] = usePending();
  return (
    <span className="switch">
      {pending && (
        <span className="if-slow">
          <Spinner />
        </span>
      )}
      <button
        type="button"
        role="switch"
        aria-label={label}
        aria-checked={checked}
        aria-busy={pending}
        disabled={disabled}
        tabIndex={tabIndex}
        onClick={() => start(() => onSwitch(!checked))}
      />
    </span>
  );
}
