import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leavesOf, parseToml, tryParseToml } from '../../../electron/core/config/toml/values.ts';
import { codexConfigs } from '../../support/toml-spellings.ts';
import { diagnose } from './in-memory.ts';

const runs = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const STRAYS = ['"', "'", '[', ']', '{', '}', ',', '=', '\\', '\n', '\r', '“', '\u00a0', '#', '.', '"""', '\0', '8'];

const damages = [
  (text, at) => text.slice(0, at) + text.slice(at + 1),
  (text, at) => text.slice(0, at),
  (text, at, n) => text.slice(0, at) + STRAYS[n % STRAYS.length] + text.slice(at),
  (text, at) => `${text}\n${text.slice(text.lastIndexOf('\n', at) + 1)}`,
  (text, at) => text.slice(0, at) + text.slice(at).replace(/"([^"\n]*)"/, '“$1”'),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/"([^"\n]*)"/, '$1'),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/\n.*\n/, '$&$&'),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/\n.*\n/, '\n'),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/\n(.*\n)(.*\n)/, '\n<<<<<<< a\n$1=======\n$2>>>>>>> b\n'),
];

const damaged = fc
  .tuple(
    codexConfigs,
    fc.array(fc.noBias(fc.tuple(fc.nat(damages.length - 1), fc.nat(), fc.nat())), { minLength: 1, maxLength: 3 }),
  )
  .map(([{ text }, hits]) => hits.reduce((now, [kind, at, n]) => damages[kind](now, at % (now.length + 1), n), text));

/** The values and comments of the generated configs. */
const DATA = /no-such-program|127\.0\.0\.1|srv\.js|tools\\+x|é😀|no comment|note \d+|say/g;
const dataIn = (text) => [...new Set(text.match(DATA)?.map((word) => word.replace(/\\+/, '\\')))];

test('no damage makes a repair throw, or lose a value or a comment', () => {
  const property = fc.property(damaged, (text) => {
    const found = diagnose(text);
    const lineCount = text.split(/\r\n|\r|\n/).length;
    if (!tryParseToml(text)) expect(found.problems[0].severity).toBe('error');
    for (const { place } of found.problems) expect(place.line).toBeLessThanOrEqual(lineCount);
    for (const result of [found.fixed(), ...found.results().flat()]) {
      expect(dataIn(result ?? text)).toEqual(expect.arrayContaining(dataIn(text)));
    }
  });
  fc.assert(property, runs);
});

test('a healthy config is left alone, and comes back whole from being pasted twice or losing its line ends', () => {
  const values = (text) => new Set(leavesOf(parseToml(text), []));
  const property = fc.property(codexConfigs, ({ text }) => {
    expect(diagnose(text).problems).toEqual([]);
    expect(values(diagnose(text.replace(/\r?\n/g, '\r')).fixed())).toEqual(values(text));
    const tables = /^\[(?!not).*/ms.exec(text)?.[0] ?? '';
    if (!tables.includes('[[')) expect(values(diagnose(`${text}\n${tables}`).fixed())).toEqual(values(text));
  });
  fc.assert(property, { ...runs, numRuns: runs.numRuns / 3 });
});

test('hundreds of problems are all found and fixed', () => {
  const server = (_, n) =>
    `[mcp_servers.s${n}]\ncommand = “x”\nenv = { PORT = ${n} }\n[mcp_servers.s${n}]\ncwd = "d"\n`;
  const found = diagnose(Array.from({ length: 300 }, server).join('\n'));
  expect(found.problems).toHaveLength(900);
  expect(diagnose(found.fixed()).problems).toEqual([]);
});

test.for(['[', '"', '{a=', 'a b\n', '\\', ' ', '<<<<<<<\n', '\r'])(
  'a flood of %j is an error like any other',
  (unit) => {
    expect(diagnose(`x = ${unit.repeat(50_000 / unit.length)}`).problems[0].severity).toBe('error');
  },
);
