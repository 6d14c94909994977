import type { ReactNode } from 'react';
import { TextField } from './fields.tsx';
import { takeFocus } from './take-focus.ts';

type Props = { label: string; value: string; example?: string; onChange(value: string): void };

/** The one field of a small dialog. */
export function NameField({ label, value, example, onChange }: Props): ReactNode {
  return (
    <div className="edit-field">
      <b>{label}</b>
      <TextField
        ref={takeFocus}
        aria-label={label}
        placeholder={example}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
