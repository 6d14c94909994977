import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerFault } from '../../../electron/core/contract/answer-faults.ts';
import { parseExact, stringifyExact } from '../../../electron/core/contract/exact-json.ts';

test('any integer survives beside any other JSON, and text that looks like one stays text', () => {
  const integers = fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n });
  fc.assert(
    fc.property(integers, fc.jsonValue(), fc.string(), (integer, other, text) => {
      const lookalike = JSON.stringify(`${text}\\":${integer},${JSON.stringify(parseExact(`${integer}`))}`);
      const json = `{"a":[${lookalike},${integer}],"b":${JSON.stringify(other)},"c":${integer}}`;
      expect(stringifyExact(structuredClone(parseExact(json)))).toBe(json);
    }),
    { seed: 12 },
  );
});

test('a long number is kept after a text of many megabytes', () => {
  const json = `["${'x\\n'.repeat(3_000_000)}",1234567890123456789]`;
  expect(stringifyExact(parseExact(json)) === json).toBe(true);
});

test.for([
  [{ type: 'integer', minimum: 1, maximum: 9 }, ['1', '9'], ['0', '10', '1.5', '"1"', 'null']],
  [{ type: 'integer' }, ['1234567890123456789'], ['{}']],
  [{ type: 'string', minLength: 2, maxLength: 2 }, ['"😀😀"'], ['"a"', '"abc"', '1234567890123456789']],
  [{ type: 'string', format: 'email' }, ['"ada@example.test"'], ['"ada"']],
  [{ type: 'string', format: 'uri' }, ['"urn:a:b"'], ['"a b"']],
  [{ type: 'string', format: 'date' }, ['"2024-02-29"'], ['"2023-02-29"']],
  [{ type: 'string', format: 'date-time' }, ['"2024-01-01T10:00:00+02:00"'], ['"2024-01-01"']],
  [{ type: 'boolean' }, ['false'], ['"yes"']],
  [{ type: ['string', 'null'] }, ['null', '""'], ['1']],
  [{ type: 'string', oneOf: [{ const: 'a', title: 'A' }] }, ['"a"'], ['"A"']],
  [{ type: 'array', minItems: 1, maxItems: 1, items: { enum: ['a', 'b'] } }, ['["a"]'], ['[]', '["a","b"]', '["c"]']],
])('an answer is checked against %j', ([field, good, bad]) => {
  const isTaken = (json) => !answerFault({ properties: { field } }, { field: parseExact(json) });
  expect([...good, ...bad].filter(isTaken)).toEqual(good);
});
