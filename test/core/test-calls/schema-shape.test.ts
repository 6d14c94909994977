import { expect, test } from 'vitest';
import { initialValue, rootShape } from '../../../electron/core/contract/schema-shape.ts';

const fieldOf = (schema, rest = {}) => rootShape({ properties: { field: schema }, ...rest }).properties()[0].shape;

test.for([
  ['a pointer with escapes', { $ref: '#/$defs/a~1b%20c' }, 'number'],
  ['a list of types', { type: ['string', 'number'] }, 'union'],
  ['constants as alternatives', { oneOf: [{ const: 1 }, { const: 2 }] }, 'choice'],
  ['a combination', { allOf: [{ $ref: '#/$defs/a~1b%20c' }, { minimum: 1 }] }, 'number'],
  ['a reference to another document', { $ref: 'other.json#/$defs/a' }, 'json'],
  ['a reference to an inherited name', { $ref: '#/$defs/constructor' }, 'json'],
  ['a reference to itself', { $ref: '#/properties/field' }, 'json'],
  [
    'alternatives that contain themselves',
    { anyOf: [{ $ref: '#/properties/field' }, { $ref: '#/properties/field' }] },
    'union',
  ],
  ['a schema that is no object', true, 'json'],
])('reads %s', ([, schema, kind]) => {
  expect(fieldOf(schema, { $defs: { 'a/b c': { type: 'integer' } } }).kind).toBe(kind);
});

test('fills in defaults and what is required, even of a schema that requires itself', () => {
  const properties = { self: { $ref: '#' }, size: { type: 'integer', default: 3 }, note: { type: 'string' } };
  expect(initialValue(rootShape({ properties, required: ['self'] }))).toEqual({
    size: 3,
    self: { size: 3, self: { size: 3, self: { size: 3 } } },
  });
});
