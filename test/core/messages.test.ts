import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { en } from '../../electron/core/contract/messages/en/index.ts';
import { es } from '../../electron/core/contract/messages/es/index.ts';
import { ru } from '../../electron/core/contract/messages/ru/index.ts';

const folder = join(import.meta.dirname, '../../electron/core/contract/messages/en');

/** Every placeholder of a message, those inside plurals and selects too. */
function placeholders(text: string) {
  const within = (parts) =>
    parts
      .filter(({ type, value }) => type !== 0 && value)
      .flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => within(value))]);
  return within(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst());
}

const namesIn = (text: string) => new Set(placeholders(text).map(({ value }) => value));

test('no two files claim one key', async () => {
  const files = readdirSync(folder).filter((name) => name !== 'index.ts');
  const tables = await Promise.all(files.map(async (name) => Object.values(await import(join(folder, name)))));
  const keys = tables.flatMap((exported) => Object.keys(Object.assign({}, ...exported)));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  expect(keys).toHaveLength(Object.keys(en).length);
});

describe.for([
  ['es', es, ['one', 'other']],
  ['ru', ru, ['one', 'few', 'many', 'other']],
])('%s', ([, messages, forms]) => {
  test('has every message that is not the command line’s, and no other', () => {
    expect(Object.keys(messages).sort()).toEqual(
      Object.keys(en)
        .filter((key) => !key.includes('cli.'))
        .sort(),
    );
  });

  test('uses the same placeholders, and every plural form of the language', () => {
    for (const [key, text] of Object.entries(messages)) {
      expect(namesIn(text), key).toEqual(namesIn(en[key]));
      for (const { options } of placeholders(text).filter(({ pluralType }) => pluralType)) {
        expect(Object.keys(options), key).toEqual(expect.arrayContaining(forms));
      }
    }
  });
});
