import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { diffChars } from 'diff';
import { expect } from 'vitest';
import { openApp } from './app.ts';
import { codexGet } from './codex.ts';
import type { Scratch } from './scratch.ts';

const removedText = (before: string, after: string) =>
  diffChars(before, after)
    .filter(({ removed }) => removed)
    .map(({ value }) => value)
    .join('');

/**
 * Makes each kind of edit to a server, and expects that no byte but the changed value's goes,
 * that Codex loads the result and agrees, and that undo gives the bytes back.
 */
export async function expectLosslessEdits(user: Scratch, server: string) {
  const app = openApp(user);
  const states = [readFileSync(user.configFile)];
  const listed = async () => (await app.ok('servers.list', { showSecrets: true })).find(({ name }) => name === server);
  const before = await listed();
  const enabled = !before.enabled;

  for (const [command, input, mayRemove] of [
    ['servers.switch', { enabled }, /^t?r?u?f?a?l?s?e?$/],
    ['tools.switch', { tool: 'added.tool', enabled: true }, /^$/],
    ['tools.switch', { tool: 'other tool', enabled: false }, /^$/],
    ['tools.limit', { tool: 'added.tool', limit: '6,000', enforce: false }, /^$/],
  ]) {
    const { entry } = await app.ok(command, { server, ...input });
    if (!entry) continue;
    const bytes = readFileSync(user.configFile);
    expect(removedText(states.at(-1).toString(), bytes.toString())).toMatch(mayRemove);
    states.push(bytes);
  }

  const [ours, theirs] = [await listed(), await codexGet(user, server)];
  for (const field of ['enabled', 'transport', 'enabled_tools', 'disabled_tools']) {
    expect(JSON.parse(JSON.stringify(ours[field]))).toEqual(theirs[field]);
  }
  expect(isDeepStrictEqual(ours.transport, before.transport)).toBe(true);
  const rows = await app.ok('tools.list', { server });
  expect(rows).toContainEqual(expect.objectContaining({ name: 'added.tool', enabled: true, limit: 6000 }));

  for (const earlier of states.slice(0, -1).reverse()) {
    await app.ok('history.undo');
    expect(readFileSync(user.configFile)).toEqual(earlier);
  }
}
