import { Plus, X } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import {
  fits,
  fixedOption,
  initialValue,
  ownValue,
  type Property,
  type Shape,
  withoutNull,
} from '../../../../electron/core/contract/schema-shape.ts';
import { type Fields, isFields } from '../../../../electron/core/contract/test-calls.ts';
import { Button } from '../../../ui/button.tsx';
import { Revealed } from '../../../ui/revealed.tsx';
import { type ControlProps, JsonInput, NumberInput, OneOf, SomeOf, StringInput } from './inputs.tsx';

type PropsOf<Kind> = ControlProps<Shape & { kind: Kind }>;

const ANY: Shape = { kind: 'json', schema: {} };
const HINT_LENGTH = 600;
/** A longer list is quicker to draw, and to edit, as JSON. */
const LISTED_ITEMS = 100;

/** The control for a value. One that does not fit its schema stays as it is, and is edited as JSON. */
export function Control(props: ControlProps): ReactNode {
  const { shape, value } = props;
  const isUnfit = (value !== undefined && !fits(shape, value)) || (Array.isArray(value) && value.length > LISTED_ITEMS);
  // Swapping the control back as soon as the text fits would take the cursor from under the user.
  const [hasFocus, setFocus] = useState(false);
  if (isUnfit || hasFocus) {
    return (
      <fieldset onFocus={() => setFocus(true)} onBlur={() => setFocus(false)}>
        <JsonInput {...props} />
      </fieldset>
    );
  }
  switch (shape.kind) {
    case 'string':
      return <StringInput {...props} />;
    case 'number':
      return <NumberInput {...props} />;
    case 'choice':
      return <OneOf {...props} options={shape.options} />;
    case 'null':
      return <OneOf {...props} options={[{ value: null, label: 'null' }]} />;
    case 'json':
      return <JsonInput {...props} />;
    case 'array':
      return <List {...props} shape={shape} />;
    case 'object':
      return <Group {...props} shape={shape} />;
    case 'union':
      return <Union {...props} shape={shape} />;
  }
}

function RemoveButton({ name, onClick }: { name: string; onClick(): void }): ReactNode {
  return (
    <Button look="icon" aria-label={t('test-calls.form.remove', { name })} onClick={onClick}>
      <X />
    </Button>
  );
}

function List(props: PropsOf<'array'>): ReactNode {
  const { label, id, shape, required, value, onChange } = props;
  const items: unknown[] = Array.isArray(value) ? value : [];
  const first = shape.item(0);
  const isTuple = Array.isArray(shape.schema.prefixItems ?? shape.schema.items);
  if (first.kind === 'choice' && !isTuple && items.every((item) => fits(first, item))) {
    return <SomeOf {...props} options={first.options} />;
  }
  return (
    <fieldset className="form-list" aria-label={label}>
      {[...items.entries()].map(([index, item]) => {
        const name = t('test-calls.form.item', { name: label, position: index + 1 });
        return (
          <div key={index}>
            <Control
              label={name}
              shape={shape.item(index)}
              required
              value={item}
              onChange={(next) => onChange(items.with(index, next))}
            />
            <RemoveButton
              name={name}
              onClick={() => onChange(items.length === 1 && !required ? undefined : items.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        id={id}
        look="link"
        aria-label={t('test-calls.form.add-item-to', { name: label })}
        onClick={() => onChange([...items, initialValue(shape.item(items.length))])}
      >
        <Plus />
        {t('test-calls.form.add-item')}
      </Button>
    </fieldset>
  );
}

/** An object is drawn only once it has a value, which is what lets a schema contain itself. */
function Group({ label, id, shape, value, onChange }: PropsOf<'object'>): ReactNode {
  const declared = useMemo(() => shape.properties(), [shape]);
  if (!isFields(value)) {
    return (
      <Button
        id={id}
        look="link"
        aria-label={t('test-calls.form.add-named', { name: label })}
        onClick={() => onChange(initialValue(shape))}
      >
        <Plus />
        {t('test-calls.form.add')}
      </Button>
    );
  }
  const extra = Object.keys(value).filter((key) => !declared.some(({ name }) => name === key));
  // A field that can have only one value, and has it, leaves nothing to decide.
  const open = declared.filter(
    ({ name, shape: field, required }) => !(required && fixedOption(field) && Object.hasOwn(value, name)),
  );
  const properties = [...open, ...extra.map((name) => ({ name, shape: ANY, required: false }))];

  function set(name: string, next: unknown): void {
    const entries = Object.entries({ ...(value as Fields), [name]: next });
    onChange(Object.fromEntries(entries.filter(([, kept]) => kept !== undefined)));
  }

  return (
    <fieldset className="form-group" aria-label={label}>
      {properties.length === 0 && <p className="muted">{t('test-calls.form.none')}</p>}
      {properties.map((property) => (
        <Field
          key={property.name}
          property={property}
          value={ownValue(value, property.name)}
          onChange={(next) => set(property.name, next)}
        />
      ))}
    </fieldset>
  );
}

function Field({
  property,
  value,
  onChange,
}: Pick<ControlProps, 'value' | 'onChange'> & { property: Property }): ReactNode {
  const { name, required } = property;
  const id = useId();
  const shape = required || value === null ? property.shape : withoutNull(property.shape);
  const { description, title } = shape.schema;
  // Many servers derive a title from the name, where it adds nothing.
  const isTitled = typeof title === 'string' && title.replaceAll(' ', '_').toLowerCase() !== name.toLowerCase();
  const hint = description ?? (isTitled && title);
  return (
    <div className="form-field">
      <div>
        <label htmlFor={id}>
          <code>{name}</code>
        </label>
        {required && <small>{t('test-calls.form.required')}</small>}
        {shape === ANY && <small>{t('test-calls.form.unknown')}</small>}
        {!required && shape.kind === 'object' && value !== undefined && (
          <RemoveButton name={name} onClick={() => onChange(undefined)} />
        )}
      </div>
      {typeof hint === 'string' && (
        <p title={hint.slice(0, HINT_LENGTH)}>
          <Revealed text={hint.slice(0, HINT_LENGTH)} />
        </p>
      )}
      <Control id={id} label={name} shape={shape} required={required} value={value} onChange={onChange} />
    </div>
  );
}

function variantName(shape: Shape): string {
  if (typeof shape.schema.title === 'string') return shape.schema.title;
  if (shape.kind === 'choice') return shape.options.map(({ label }) => label).join(' | ');
  if (shape.kind !== 'object') return t(`test-calls.form.kind.${shape.kind === 'union' ? 'json' : shape.kind}`);
  const properties = shape.properties();
  const tag = properties.map((property) => fixedOption(property.shape)).find(Boolean);
  return tag?.label ?? `{ ${properties.map(({ name }) => name).join(', ')} }`;
}

function declaresAll(shape: Shape, value: unknown): boolean {
  const names = shape.kind === 'object' ? shape.properties().map(({ name }) => name) : [];
  return !isFields(value) || Object.keys(value).every((key) => names.includes(key));
}

function Union({ label, id, shape: { variants }, required, value, onChange }: PropsOf<'union'>): ReactNode {
  const [picked, pick] = useState<number>();
  const fitting = [picked ?? -1, ...variants.keys()].filter((index) => {
    const variant = variants[index];
    return variant && (value === undefined ? index === picked : fits(variant, value));
  });
  const chosen = fitting.find((index) => declaresAll(variants[index] ?? ANY, value)) ?? fitting[0];
  const variant = variants[chosen ?? -1];

  function choose(index: unknown): void {
    const next = variants[index as number];
    pick(index as number | undefined);
    onChange(next && initialValue(next));
  }

  return (
    <div className="form-union">
      <OneOf
        id={id}
        label={t('test-calls.form.variant', { name: label })}
        options={variants.map((one, index) => ({ value: index, label: variantName(one) }))}
        required={required}
        value={chosen}
        onChange={choose}
      />
      {variant && variant.kind !== 'null' && (
        <Control
          label={label}
          shape={variant}
          required
          value={value}
          onChange={(next) => {
            pick(chosen);
            onChange(next);
          }}
        />
      )}
    </div>
  );
}
