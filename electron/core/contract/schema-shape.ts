import { isSameJson, rounded, stringifyExact } from './exact-json.ts';
import { type Fields, isFields } from './test-calls.ts';

export type Option = { readonly value: unknown; readonly label: string };

/** One level of a JSON Schema, as the kind of control that it needs. What lies below is read when it is shown. */
export type Shape = { readonly schema: Fields } & (
  | { readonly kind: 'string' | 'number' | 'null' | 'json' }
  | { readonly kind: 'choice'; readonly options: readonly Option[] }
  | { readonly kind: 'array'; item(index: number): Shape }
  | { readonly kind: 'object'; properties(): Property[] }
  | { readonly kind: 'union'; readonly variants: readonly Shape[] }
);

export type Property = { readonly name: string; readonly shape: Shape; readonly required: boolean };

/** References and combinations are followed this many times for one control, which ends any loop among them. */
const MAX_STEPS = 200;
/** A schema can require itself without end. */
const MAX_FILLED_DEPTH = 3;
const BOOLEANS = [true, false].map((value) => ({ value, label: String(value) }));

export function ownValue(table: unknown, key: string): unknown {
  return typeof table === 'object' && table !== null && Object.hasOwn(table, key) ? Reflect.get(table, key) : undefined;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function tableOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** Only a pointer into the same schema is followed: nothing is ever fetched. */
function referenced(root: Fields, reference: string): unknown {
  if (!/^#(?:\/|$)/.test(reference)) return undefined;
  try {
    const keys = decodeURIComponent(reference).split('/').slice(1);
    return keys.reduce<unknown>((value, key) => ownValue(value, key.replaceAll('~1', '/').replaceAll('~0', '~')), root);
  } catch {
    return undefined;
  }
}

function merged(base: Fields, over: Fields): Fields {
  const both = { ...base, ...over, required: [...listOf(base.required), ...listOf(over.required)] };
  if (!base.properties || !over.properties) return both;
  const added = Object.entries(tableOf(over.properties)).map(([name, schema]) => [
    name,
    { allOf: [ownValue(base.properties, name), schema] },
  ]);
  return { ...both, properties: { ...tableOf(base.properties), ...Object.fromEntries(added) } };
}

function optionOf(value: unknown, title: unknown): Option {
  return { value, label: [title, value].find((text) => typeof text === 'string') ?? stringifyExact(value) };
}

function byType(schema: Fields, root: Fields): Shape {
  const { properties, items, prefixItems, required, type = properties ? 'object' : items && 'array' } = schema;
  if (type === 'string' || type === 'null') return { schema, kind: type };
  if (type === 'number' || type === 'integer') return { schema, kind: 'number' };
  if (type === 'boolean') return { schema, kind: 'choice', options: BOOLEANS };
  if (type === 'array') {
    return { schema, kind: 'array', item: (index) => shapeOf(listOf(prefixItems ?? items)[index] ?? items, root) };
  }
  if (type !== 'object' || !isFields(properties)) return { schema, kind: 'json' };
  return {
    schema,
    kind: 'object',
    properties: () =>
      Object.entries(properties).map(([name, property]) => ({
        name,
        shape: shapeOf(property, root),
        required: listOf(required).includes(name),
      })),
  };
}

function shapeOf(given: unknown, root: Fields): Shape {
  let steps = 0;

  function flattened(value: unknown): Fields {
    const { $ref, allOf, ...own } = tableOf(value);
    if (++steps > MAX_STEPS) return {};
    const parts = [...(typeof $ref === 'string' ? [referenced(root, $ref)] : []), ...listOf(allOf)];
    return [...parts.map(flattened), own].reduce(merged);
  }

  function read(schema: Fields): Shape {
    if ('const' in schema) return { schema, kind: 'choice', options: [optionOf(schema.const, schema.title)] };
    if (Array.isArray(schema.enum)) {
      const options = schema.enum.map((value, index) => optionOf(value, listOf(schema.enumNames)[index]));
      return { schema, kind: 'choice', options };
    }
    const { anyOf, oneOf, title: _title, description: _description, default: _default, ...shared } = schema;
    const alternatives = listOf(anyOf ?? oneOf ?? listOf(schema.type).map((type) => ({ type })));
    if (alternatives.length === 0 || steps > MAX_STEPS) return byType(schema, root);
    const variants = alternatives
      .map((alternative) => read(merged(shared, flattened(alternative))))
      .flatMap((shape) => (shape.kind === 'union' ? shape.variants : shape));
    if (variants.some(({ kind }) => kind !== 'choice')) return { schema, kind: 'union', variants };
    return { schema, kind: 'choice', options: variants.flatMap((shape) => ('options' in shape ? shape.options : [])) };
  }

  return read(flattened(given));
}

/** An optional value that may also be null, as Python servers declare them, needs no choice between the two. */
export function withoutNull(shape: Shape): Shape {
  const [only, other] = shape.kind === 'union' ? shape.variants.filter(({ kind }) => kind !== 'null') : [];
  return only && !other ? { ...only, schema: { ...only.schema, ...shape.schema } } : shape;
}

/** Whether the control can show this value. Of an object, the fields with a fixed value tell variants apart. */
export function fits(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case 'json':
      return true;
    case 'null':
      return value === null;
    case 'choice':
      return shape.options.some((option) => isSameJson(option.value, value));
    case 'array':
      return Array.isArray(value);
    case 'union':
      return shape.variants.some((variant) => fits(variant, value));
    case 'object':
      return (
        isFields(value) &&
        shape
          .properties()
          .filter(({ name, shape: field }) => Object.hasOwn(value, name) && fixedOption(field))
          .every(({ name, shape: field }) => fits(field, value[name]))
      );
    default:
      return typeof rounded(value) === shape.kind;
  }
}

export function fixedOption(shape: Shape): Option | undefined {
  return shape.kind === 'choice' && shape.options.length === 1 ? shape.options[0] : undefined;
}

/** What a new control holds: its default, else the least that it can. A number or a choice waits for the user. */
export function initialValue(shape: Shape, depth = 0): unknown {
  if (shape.schema.default != null) return shape.schema.default;
  if (depth > MAX_FILLED_DEPTH) return undefined;
  switch (shape.kind) {
    case 'string':
      return '';
    case 'null':
      return null;
    case 'array':
      return [];
    case 'union':
      return shape.variants[0] && initialValue(shape.variants[0], depth);
    case 'object':
      return Object.fromEntries(
        shape
          .properties()
          .filter(({ shape: field, required }) => required || field.schema.default != null)
          .map(({ name, shape: field }) => [name, initialValue(field, depth + 1)])
          .filter(([, value]) => value !== undefined),
      );
    default:
      return fixedOption(shape)?.value;
  }
}

/** The arguments of a tool or the answer to a question, which are an object whatever the schema leaves out. */
export function rootShape(schema: Fields): Shape {
  const isOpen = isFields(schema.additionalProperties) || schema.additionalProperties === true;
  return shapeOf({ type: 'object', ...(!isOpen && { properties: {} }), ...schema }, schema);
}
