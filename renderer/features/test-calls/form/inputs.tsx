import { type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { isSameJson, parseExact, rounded, stringifyExact } from '../../../../electron/core/contract/exact-json.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { Option, Shape } from '../../../../electron/core/contract/schema-shape.ts';
import { isFields } from '../../../../electron/core/contract/test-calls.ts';
import { Checkbox, Select, TextArea, TextField } from '../../../ui/fields.tsx';

/** An undefined value is one that is left out. */
type ValueProps = { label: string; id?: string; value: unknown; onChange(value: unknown): void };
export type ControlProps<S extends Shape = Shape> = ValueProps & { shape: S; required: boolean };

/** `JSON.parse` explains itself only in English. */
function describeJsonFault(text: string): string {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  return t('json-syntax', { reason: errors[0] ? printParseErrorCode(errors[0].error) : '' });
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>, isPlainEnter: boolean): void {
  const { key, shiftKey, ctrlKey, metaKey, nativeEvent } = event;
  if (key !== 'Enter' || shiftKey || nativeEvent.isComposing || !(isPlainEnter || ctrlKey || metaKey)) return;
  event.preventDefault();
  if (!event.repeat) event.currentTarget.form?.requestSubmit();
}

function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

/** A field takes `007` and `.5`, which JSON does not. */
function typedNumber(text: string): unknown {
  const [, sign, digits = ''] = /^(-?)0*(.*)$/.exec(text) ?? [];
  return parseExact(`${sign}${/^\d/.test(digits) ? '' : '0'}${digits.replace(/\.(?!\d)/, '')}`);
}

/** Enter sends a single line, as in any form. Once there are several, it adds one. */
export function StringInput({ label, id, shape: { schema }, required, value = '', onChange }: ControlProps): ReactNode {
  const text = String(value);
  return (
    <TextArea
      id={id}
      aria-label={label}
      data-line
      required={required && Number(schema.minLength) > 0}
      placeholder={typeof schema.format === 'string' ? schema.format : undefined}
      value={text}
      onChange={({ target }) => onChange(target.value === '' && !required ? undefined : target.value)}
      onKeyDown={(event) => submitOnEnter(event, !text.includes('\n'))}
    />
  );
}

export function NumberInput({ label, id, shape: { schema }, required, value, onChange }: ControlProps): ReactNode {
  return (
    <TextField
      id={id}
      aria-label={label}
      type="number"
      required={required}
      min={numberOf(rounded(schema.minimum))}
      max={numberOf(rounded(schema.maximum))}
      step={schema.type === 'integer' ? 1 : 'any'}
      value={numberOf(value) ?? stringifyExact(value)}
      onChange={({ target }) => onChange(target.value === '' ? undefined : typedNumber(target.value))}
    />
  );
}

type PickProps = ValueProps & { options: readonly Option[]; required: boolean };

export function OneOf({ label, id, options, required, value, onChange }: PickProps): ReactNode {
  const chosen = options.findIndex((option) => isSameJson(option.value, value));
  return (
    <Select
      id={id}
      aria-label={label}
      required={required}
      value={chosen < 0 ? '' : chosen}
      onChange={({ target }) => onChange(target.value === '' ? undefined : options[Number(target.value)]?.value)}
    >
      {(!required || chosen < 0) && <option value="">{t('test-calls.form.unset')}</option>}
      {[...options.entries()].map(([position, option]) => (
        <option key={position} value={position}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}

export function SomeOf({ label, options, required, value, onChange }: PickProps): ReactNode {
  const chosen: unknown[] = Array.isArray(value) ? value : [];

  function toggle(option: Option, isOn: boolean): void {
    const next = isOn ? [...chosen, option.value] : chosen.filter((item) => !isSameJson(item, option.value));
    onChange(next.length === 0 && !required ? undefined : next);
  }

  return (
    <fieldset className="some-of" aria-label={label}>
      {[...options.entries()].map(([position, option]) => (
        <Checkbox
          key={position}
          checked={chosen.some((item) => isSameJson(item, option.value))}
          onChange={({ target }) => toggle(option, target.checked)}
        >
          {option.label}
        </Checkbox>
      ))}
    </fieldset>
  );
}

export function JsonInput({
  label,
  id,
  value,
  objectsOnly,
  onChange,
}: ValueProps & { objectsOnly?: boolean }): ReactNode {
  // The text stays as it was typed for as long as the value is the one that it led to.
  const [typed, setTyped] = useState<{ text: string; value: unknown; fault: string }>();
  const { text, fault } = typed && typed.value === value ? typed : { text: stringifyExact(value, 2), fault: '' };

  function change(next: string): void {
    try {
      const parsed = next.trim() === '' && !objectsOnly ? undefined : parseExact(next);
      const isFit = !objectsOnly || isFields(parsed);
      setTyped(
        isFit
          ? { text: next, value: parsed, fault: '' }
          : { text: next, value, fault: t('test-calls.form.not-object') },
      );
      if (isFit) onChange(parsed);
    } catch {
      setTyped({ text: next, value, fault: describeJsonFault(next) });
    }
  }

  return (
    <>
      <TextArea
        ref={(field) => field?.setCustomValidity(fault)}
        id={id}
        aria-label={label}
        aria-invalid={fault !== ''}
        placeholder={t('test-calls.form.any-json')}
        value={text}
        onChange={({ target }) => change(target.value)}
        onKeyDown={(event) => submitOnEnter(event, false)}
      />
      {fault && <p className="form-fault">{fault}</p>}
    </>
  );
}
