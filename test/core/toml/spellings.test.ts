import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse, stringify } from 'smol-toml';
import { parseTOML } from 'toml-eslint-parser';
import { describe, expect, test } from 'vitest';
import { lineOf } from '../../../electron/core/config/toml/locate.ts';
import { maskToml } from '../../../electron/core/config/toml/mask.ts';
import { revertText } from '../../../electron/core/config/toml/revert.ts';
import { applyEdits } from '../../../electron/core/config/toml/splice.ts';
import { isTable, valueAt } from '../../../electron/core/config/toml/values.ts';
import { codexLoads } from '../../support/codex.ts';
import { scratch } from '../../support/scratch.ts';
import { codexConfigs } from '../../support/toml-spellings.ts';
import { copy, remove, rename, set } from './edits.ts';

const read = (text: string) => parse(text, { integersAsBigInt: true });

/** Sorted, and blind to empty tables, which come and go with their spelling. */
function leaves(value, path = []): string[] {
  if (!isTable(value)) return [JSON.stringify(path) + stringify({ value }, { numbersAsFloat: true })];
  return Object.entries(value)
    .flatMap(([key, member]) => leaves(member, [...path, key]))
    .sort();
}

/** Makes edits on plain values. */
function model(text: string, edits) {
  const root = read(text);
  for (const edit of edits) {
    const parent = edit.path.slice(0, -1).reduce((table, key) => (table[key] ??= Object.create(null)), root);
    const key = edit.path.at(-1);
    if (edit.op === 'set') parent[key] = read(stringify({ v: edit.value }, { numbersAsFloat: true })).v;
    if (edit.op === 'copy') parent[key] = valueAt(read(edit.from.text), edit.from.path);
    if (edit.op === 'rename') parent[edit.to] = parent[key];
    if (edit.op === 'rename' || edit.op === 'remove') delete parent[key];
  }
  return leaves(root);
}

function edited(text: string, ...edits) {
  const result = applyEdits(text, edits);
  // A second parser, with its own idea of what may be defined where.
  parseTOML(result.replace(/^\uFEFF/, ''), { tomlVersion: '1.1' });
  expect(leaves(read(result))).toEqual(model(text, edits));
  return result;
}

function expectContained(part: string, whole: string) {
  let found = 0;
  for (let index = 0; index < whole.length; index++) if (whole[index] === part[found]) found++;
  expect(part.slice(found), whole).toBe('');
}

const notes = (text: string) => text.match(/# note \d+/g) ?? [];

function checkAdditions(text: string, server: string[]) {
  const values = read(text);
  for (const [path, value] of [
    [[...server, 'new_key'], true],
    [[...server, 'tools', 'new.tool', 'output_token_limit'], 6000n],
    [[...server, 'env', 'NEW'], 'x'],
    [['mcp_servers', 'new'], { command: 'x', args: ['a'], env: { A: 'b' } }],
    [['new_key'], 1],
  ]) {
    const after = edited(text, set(path, value));
    expectContained(text, after);
    const created = path.slice(0, path.findIndex((_, depth) => !valueAt(values, path.slice(0, depth + 1))) + 1);
    expect(applyEdits(after, [remove(created)])).toBe(text);
  }
}

function checkLists(text: string, server: string[], position: number) {
  for (const key of ['args', 'disabled_tools', 'env_vars']) {
    const path = [...server, key];
    const list = valueAt(read(text), path);
    if (!list) continue;
    const index = position % (list.length + 1);
    const longer = edited(text, set(path, list.toSpliced(index, 0, key === 'env_vars' ? { name: 'NEW' } : 'new')));
    expectContained(text, longer);
    if (index > 0 || key !== 'env_vars') expect(applyEdits(longer, [set(path, list)])).toBe(text);
    if (list.length < 2) continue;
    const shorter = edited(text, set(path, list.toSpliced(index, 1)));
    // A tool that has a comment is commented out.
    expectContained(shorter.replace(/# ["'].*, *(?=# note)/, ''), text);
  }
}

function checkServer(text: string, server: string[]) {
  const settings = valueAt(read(text), server);
  expect(applyEdits(text, [set(server, settings), remove([...server, 'absent'])])).toBe(text);
  for (const key of Object.keys(settings)) expectContained(edited(text, remove([...server, key])), text);
  expectContained(edited(text, remove(server)), text);
  expectContained(text, edited(text, copy(['mcp_servers', 'twin'], text, server)));

  const renamed = edited(text, rename(server, 'RENAMED'));
  const around = renamed.split(/["']?RENAMED["']?/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  expect(text).toMatch(new RegExp(`^${around.join(`(?:[\\w-]+|"[^"]*"|'[^']*')`)}$`));
}

function checkReverts(text: string, server: string[]) {
  const theirs = [set('their_key', 1n), set('mcp_servers.theirs', { command: 'y' })];
  for (const ours of [set([...server, 'enabled'], false), set([...server, 'tools', 'n', 'x'], 1n), remove(server)]) {
    const change = { before: text, after: applyEdits(text, [ours]) };
    expect(revertText(change, change.after)).toEqual({ text });
    const reverted = revertText(change, `${applyEdits(change.after, theirs)}\n\n# theirs\n`);
    expect(leaves(read(reverted.text))).toEqual(model(text, theirs));
    expect(reverted.text).toContain('# theirs');
  }
}

const cases = new URL('../../fixtures/config-cases/', import.meta.url);
const accepted = Object.entries(JSON.parse(readFileSync(new URL('expected.json', cases), 'utf8')))
  .filter(([, verdict]) => verdict.accepted)
  .map(([name]) => name);

test.each(accepted)('edits keep the other bytes of %s', (name) => {
  const text = readFileSync(new URL(name, cases), 'utf8');
  const servers = Object.keys(read(text).mcp_servers ?? {}).map((server) => ['mcp_servers', server]);
  checkAdditions(text, servers[0] ?? ['mcp_servers', 'first']);
  for (const server of servers.slice(0, 3)) {
    checkLists(text, server, 1);
    checkServer(text, server);
    checkReverts(text, server);
  }
});

describe('generated spellings', () => {
  const options = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 120) };
  const holds = (check) =>
    fc.assert(
      fc.property(codexConfigs, fc.nat(59), ({ text, servers }, choice) => {
        check(text, ['mcp_servers', servers[choice % servers.length]], choice);
      }),
      options,
    );

  test('an addition only adds bytes, and removing it gives the file back', () => holds(checkAdditions));
  test('lists change item by item', () => holds(checkLists));
  test('removing, copying and renaming touch nothing else', () => holds(checkServer));
  test('a revert is exact, and keeps a later edit', () => holds(checkReverts));

  test('changed scalars keep every comment and line', () =>
    holds((text, server) => {
      const keys = ['command', 'url', 'enabled', 'startup_timeout_sec'];
      const paths = keys.map((key) => [...server, key]).filter((path) => valueAt(read(text), path) !== undefined);
      const after = edited(text, ...paths.map((path) => set(path, 'changed')));
      expect(notes(after)).toEqual(notes(text));
      expect(after.match(/\r?\n/g)).toEqual(text.match(/\r?\n/g));
    }));

  test('any server can be set over any other, among other edits', () =>
    fc.assert(
      fc.property(codexConfigs, codexConfigs, ({ text, servers }, other) => {
        const from = (index: number) => ['mcp_servers', other.servers.at(index)];
        edited(
          text,
          set(['mcp_servers', servers[0]], valueAt(read(other.text), from(0))),
          copy('mcp_servers.moved', other.text, from(-1)),
          set('mcp_servers.moved', valueAt(read(text), ['mcp_servers', servers[0]])),
          rename('mcp_servers.moved', 'a b'),
          remove(['mcp_servers', servers.at(-1)]),
          set(['mcp_servers', 'a b', 'tools', 'read', 'output_token_limit'], 1n),
        );
      }),
      options,
    ));

  test('each key is found on its line', () =>
    holds((text, server) => {
      for (const key of Object.keys(valueAt(read(text), server))) {
        expect(text.split('\n')[lineOf(text, [...server, key]) - 1]).toContain(key);
      }
    }));

  test('a secret is masked, also when the file is broken or commented out', () =>
    holds((text, server) => {
      const plain = applyEdits(text, [set([...server, 'env', 'MODE'], 'hunter2'), set([...server, 'cwd'], 'shown')]);
      for (const variant of [plain, `${plain}\n= broken`, plain.replace(/^\uFEFF?/gm, '# ').replaceAll('\r# ', '\r')]) {
        const masked = maskToml(variant);
        expect(masked).not.toContain('hunter2');
        expect(masked.split('\n')).toHaveLength(variant.split('\n').length);
      }
      expect(maskToml(plain)).toContain('shown');
    }));

  test('Codex loads them, before and after edits', async () => {
    const user = scratch();
    for (const { text, servers } of fc.sample(codexConfigs, { ...options, numRuns: options.numRuns / 10 })) {
      const server = ['mcp_servers', servers[0]];
      const edits = [
        copy('mcp_servers.twin', text, server),
        set([...server, 'tools', 'new', 'output_token_limit'], 6000n),
        set([...server, 'disabled_tools'], ['read']),
        set('mcp_servers.new', { command: 'x', env: { A: 'b' } }),
        set('tool_output_token_limit', 9000n),
      ];
      for (const config of [text, applyEdits(text, edits)]) {
        user.write(user.configFile, config);
        expect(await codexLoads(user), config).toBe(true);
      }
    }
  });
});
