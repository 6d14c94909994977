import * as z from 'zod/mini';
import { rounded, stringifyExact } from './exact-json.ts';
import { t } from './messages/index.ts';
import { type Problem, problem } from './problem.ts';
import { fits, ownValue, type Property, rootShape, type Shape } from './schema-shape.ts';
import type { Fields } from './test-calls.ts';

/** The formats that MCP lets a question ask for. */
const FORMATS = new Map<unknown, () => z.ZodMiniType>([
  ['email', () => z.email({ pattern: z.regexes.unicodeEmail })],
  ['uri', () => z.url()],
  ['date', () => z.iso.date()],
  ['date-time', () => z.iso.datetime({ offset: true })],
]);

function outOfRange(what: 'number' | 'string' | 'array', size: number, min: unknown, max: unknown): string | undefined {
  if (typeof min === 'number' && size < min) return t(`test-calls.fault.min-${what}`, { min });
  return typeof max === 'number' && size > max ? t(`test-calls.fault.max-${what}`, { max }) : undefined;
}

/** A `pattern` is left to the server: its expression could hold up the window. */
function faultOf(shape: Shape, given: unknown): string | undefined {
  const { schema } = shape;
  const value = rounded(given);
  if (shape.kind === 'union') {
    const faults = shape.variants.map((variant) => faultOf(variant, given));
    return faults.includes(undefined) ? undefined : faults[0];
  }
  if (!fits(shape, given)) {
    return shape.kind === 'choice'
      ? t('test-calls.fault.choice', { options: shape.options.map((one) => stringifyExact(one.value)).join(', ') })
      : t('test-calls.fault.type', { type: String(schema.type ?? shape.kind) });
  }
  if (typeof value === 'number') {
    if (schema.type === 'integer' && !Number.isInteger(value)) return t('test-calls.fault.type', { type: 'integer' });
    return outOfRange('number', value, rounded(schema.minimum), rounded(schema.maximum));
  }
  if (typeof value === 'string') {
    const format = FORMATS.get(schema.format)?.();
    if (format && !format.safeParse(value).success)
      return t('test-calls.fault.format', { format: String(schema.format) });
    return outOfRange('string', [...value].length, schema.minLength, schema.maxLength);
  }
  if (shape.kind !== 'array' || !Array.isArray(value)) return undefined;
  const ofItem = value.map((item, index) => faultOf(shape.item(index), item)).find(Boolean);
  return ofItem ?? outOfRange('array', value.length, schema.minItems, schema.maxItems);
}

/** Why the schema rules out this value of one field. Undefined is a field that is left out. */
export function fieldFault({ name, shape, required }: Property, value: unknown): Problem | undefined {
  const reason = value === undefined ? required && t('test-calls.fault.missing') : faultOf(shape, value);
  return reason ? problem('answer-invalid', { field: name, reason }) : undefined;
}

/** The first thing in an answer that the schema of the server's question rules out. */
export function answerFault(schema: Fields, answer: Fields): Problem | undefined {
  const shape = rootShape(schema);
  const properties = shape.kind === 'object' ? shape.properties() : [];
  const extra = Object.keys(answer).find((key) => !properties.some(({ name }) => name === key));
  if (extra !== undefined && schema.additionalProperties === false)
    return problem('answer-invalid', { field: extra, reason: t('test-calls.fault.extra') });
  return properties.map((property) => fieldFault(property, ownValue(answer, property.name))).find(Boolean);
}
