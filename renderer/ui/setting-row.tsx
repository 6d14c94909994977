import { type ReactNode, useId } from 'react';
import { TextArea, TextField } from './fields.tsx';
import './setting-row.css';

/** The attributes that tie a field to its help and its fault. */
export type Described = { 'aria-describedby'?: string; 'aria-invalid'?: boolean };

type Props = {
  label: ReactNode;
  /** Stands beside the label. */
  aside?: ReactNode;
  help: string;
  fault?: string;
  disabled?: boolean;
  /** How many tables it lies in. */
  depth?: number;
  children(described: Described): ReactNode;
};

/** A name and its help beside a field, with what is wrong under the field. */
export function Row({ label, aside, help, fault, disabled, depth, children }: Props): ReactNode {
  const id = useId();
  return (
    <fieldset className="setting" aria-labelledby={id} disabled={disabled} data-depth={depth} data-faulty={!!fault}>
      <div className="setting-name">
        <b id={id}>{label}</b>
        {aside && <small>{aside}</small>}
        <p id={`${id}-help`}>{help}</p>
      </div>
      <div className="setting-field">
        {children({ 'aria-describedby': `${id}-fault ${id}-help`, 'aria-invalid': !!fault })}
        {fault && (
          <p id={`${id}-fault`} role="alert" className="setting-note" data-tone="bad">
            {fault}
          </p>
        )}
      </div>
    </fieldset>
  );
}

type TextProps = Described & { label: string; value: string; placeholder?: string; onText(text: string): void };

/** A one-line field would drop the line breaks of a value that has some. */
export function Text({ label, onText, ...props }: TextProps): ReactNode {
  const Field = props.value.includes('\n') ? TextArea : TextField;
  return <Field aria-label={label} onChange={({ target }) => onText(target.value)} {...props} />;
}
