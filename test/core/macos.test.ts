import { watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readOnce } from '../../electron/core/features/sign-in/keychain-memory.ts';
import { watchFiles } from '../../electron/core/system/watch.ts';
import { scratch } from '../support/scratch.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, watch: vi.fn(fs.watch) };
});

test('where watches are recursive, only a file’s own folder is watched, and one that comes later is found', async () => {
  const user = scratch('');
  const onChange = vi.fn();
  const watcher = watchFiles(onChange, true);
  onTestFinished(watcher.close);
  const watched = () => [...new Set(watch.mock.calls.map(([folder]) => folder))];
  watcher.follow([user.configFile, join(user.root, 'etc/codex/config.toml')]);
  expect(watched()).toEqual([user.codexHome]);
  user.write('../etc/codex/config.toml', '# new');
  await expect.poll(() => onChange).toHaveBeenCalled();
  expect(watched()).toEqual([user.codexHome, join(user.root, 'etc/codex')]);
});

test('a keychain item is read again only after it has changed or gone, or was denied', async () => {
  const user = scratch();
  const security = user.write('security', '#!/bin/sh\ncat "$HOME/attributes"\n', 0o755);
  const changed = (date: Date) =>
    user.write(
      'attributes',
      `    "mdat"<timedate>=0x3230  "${date
        .toISOString()
        .replace(/\D|\.\d+/g, '')
        .slice(0, 14)}Z\\000"\n`,
    );
  let prompts = 0;
  const read = (answer = async () => String(++prompts)) =>
    readOnce(user.env, { service: 'Codex MCP Credentials', account: 'docs' }, answer, security);

  changed(new Date('2026-01-01'));
  await expect(read(() => Promise.reject(new Error('denied')))).rejects.toThrow('denied');
  expect([await read(), await read()]).toEqual(['1', '1']);
  changed(new Date('2026-01-02'));
  expect([await read(), await read()]).toEqual(['2', '2']);
  changed(new Date(Date.now() + 60_000));
  expect([await read(), await read()]).toEqual(['3', '4']);
  user.write('attributes', '');
  expect(await read(async () => null)).toBeNull();
});
