import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { codexLoads } from '../../support/codex.ts';
import { configCases } from '../../support/config-cases.ts';
import { scratch } from '../../support/scratch.ts';

/** By the number of the case: its cause, its line, and whether its fix needs a choice. */
const causes = {
  37: ['no-transport', 1],
  38: ['no-transport', 4],
  39: ['dotted-name', 1],
  40: ['both-transports', 3, 'choice'],
  41: ['key-of-stdio', 3],
  42: ['key-of-stdio', 4],
  43: ['key-of-http', 3],
  44: ['key-of-http', 3],
  45: ['bearer-token', 3],
  46: ['command-is-list', 2],
  47: ['unquoted-value', 3],
  48: ['unquoted-value', 3],
  49: ['quoted-value', 3],
  50: ['wrong-value', 3, 'choice'],
  51: ['key-forbidden', 3, 'choice'],
  52: ['wrong-value', 3, 'choice'],
  53: ['wrong-value', 3, 'choice'],
  54: ['not-whole-number', 3],
  55: ['zero-limit', 3, 'choice'],
  56: ['not-whole-number', 3],
  57: ['wrong-value', 3],
  58: ['key-needs', 3, 'choice'],
  59: ['wrong-value', 3, 'choice'],
  60: ['key-needs', 3, 'choice'],
  61: ['helper-not-absolute', 4, 'choice'],
  62: ['list-of-tables', 1],
  63: ['retired-profile', 1],
  64: ['codex-rejects', 1, 'choice'],
  65: ['duplicate-table', 4],
  66: ['reopened-table', 5],
  67: ['windows-backslashes', 2],
  68: ['unquoted-key', 1],
  69: ['missing-comma', 4],
  70: ['split-header', 4],
  71: ['lone-cr', 1],
  72: ['utf-16', 1],
};

test.for(configCases.filter(({ accepted }) => !accepted))(
  '$name is named, fixed and undone',
  async ({ name, bytes }) => {
    const [code, line, needsChoice] = causes[Number.parseInt(name, 10)];
    const user = scratch(bytes);
    const app = openApp(user);
    const { loads, problems } = await app.ok('doctor.examine');
    const errors = problems.filter(({ severity }) => severity === 'error');
    expect([loads, errors]).toMatchObject([false, [{ code, place: { file: user.configFile, line } }]]);
    expect((await app.refused('servers.list')).code).toBe(code);

    if (needsChoice) expect((await app.ok('doctor.fix')).kind).toBe('unchanged');
    for (const fix of needsChoice ? errors[0].fixes.map(({ id }) => id) : [undefined]) {
      expect(await app.ok('doctor.fix', { fix })).toMatchObject({ kind: 'applied', notes: [] });
      expect(await codexLoads(user)).toBe(true);
      await app.ok('history.undo');
      expect(readFileSync(user.configFile)).toEqual(bytes);
    }
  },
);

const misleading = {
  20: Array(2).fill('placeholder-as-text'),
  22: Array(4).fill('unstartable-name'),
  32: ['misspelt-key'],
  34: ['ignored-key', 'disabled-ignored', 'headers-ignored', 'ignored-key', 'tool-enabled-ignored'],
  35: Array(3).fill('ignored-table'),
};

test.for(configCases.filter(({ accepted }) => accepted))('$name is left alone', async ({ name, bytes }) => {
  const number = Number.parseInt(name, 10);
  const user = scratch(bytes);
  // Without Codex to overrule it, Patchbay's own reading has to be right.
  const app = openApp(user, { env: { PATCHBAY_CODEX: `${user.home}/no-codex` } });
  const { loads, problems } = await app.ok('doctor.examine');
  expect([loads, problems.map(({ code }) => code)]).toEqual([true, misleading[number] ?? []]);
  await app.ok('doctor.fix');
  expect(readFileSync(user.configFile).equals(bytes)).toBe(number !== 34);
});
