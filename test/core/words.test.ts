import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { sourceOf } from '../../electron/core/config/source.ts';
import { describeChange, describeProblem } from '../../electron/core/contract/describe.ts';
import { languages, speak } from '../../electron/core/contract/messages/index.ts';

afterEach(() => speak('en'));

describe.for(languages)('in %s', (language) => {
  test('every change that the released version stored in history still reads as a sentence', async () => {
    await speak(language);
    const released = JSON.parse(readFileSync(join(import.meta.dirname, '../fixtures/released-changes.json'), 'utf8'));
    const samples = { count: 1, limit: 500, mode: 'approve', scope: 'project' };
    for (const [key, names] of Object.entries(released)) {
      const params = Object.fromEntries(names.map((name) => [name, samples[name] ?? `<${name}>`]));
      const text = describeChange({ key, params, undone: true });
      expect(text, key).not.toMatch(/undefined|[{}]|\bapprove\b/);
      for (const name of names.filter((name) => !(name in samples))) expect(text, key).toContain(`<${name}>`);
    }
  });
});

test('a changed setting is named by its label, and then by its key', () => {
  const params = { server: 'docs', keys: 'startup_timeout_sec, env.PORT, mystery' };
  expect(describeChange({ key: 'change.set', params })).toBe(
    'Changed “Startup timeout” (startup_timeout_sec), “Variables” (env.PORT), mystery of docs',
  );
});

test.for([
  ['a = npx', 'such as text without quotes'],
  ['a = [1, 2', 'a comma or a closing bracket is missing'],
  ['a = "open', 'is never closed'],
  ['a = "open\nb = 1', 'a quote is left open'],
  ['a = 1\na = 2', 'already set further up'],
  ['a = "x" y', 'more text after the value'],
  ['my name = 1', 'needs quotes'],
  ['a = "C:\\Users"', 'is not doubled'],
])('the TOML parser’s fault in %j is said in the user’s language', async ([text, words]) => {
  const { problem } = sourceOf('config.toml', Buffer.from(text));
  expect(describeProblem(problem)).toContain(words);
  await speak('ru');
  expect(describeProblem(problem).replace('TOML', '')).not.toMatch(/[a-z]/i);
});
