import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, renameSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { createApp } from '../../electron/core/app.ts';
import { openHistory } from '../../electron/core/config/writing/history.ts';
import { litterOf } from '../core/hardening/litter.ts';
import { cliProgram } from '../support/app.ts';
import { codexLoads } from '../support/codex.ts';
import { type Scratch, scratch } from '../support/scratch.ts';
import { isFullSize, timeout } from './size.ts';

const KILLS = isFullSize ? 1000 : 20;
const MODE = 0o644;

function pause(ms: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Starts an edit, and resolves when it takes the lock: until then it has only read. */
async function startEdit(user: Scratch, value: number) {
  const watcher = watch(user.codexHome);
  const args = [cliProgram, 'set', 'files', 'tool_timeout_sec', String(value)];
  const child = spawn(process.execPath, args, { env: user.env, cwd: user.home, stdio: 'ignore' });
  const exited = once(child, 'exit');
  await Promise.race([once(watcher, 'change'), exited]);
  watcher.close();
  return { child, exited };
}

test(`${KILLS} kills during edits, while another program replaces the file`, { timeout }, async () => {
  const user = scratch('outside = 0\n\n[mcp_servers.files]\ncommand = "x"\ntool_timeout_sec = 1\n');
  chmodSync(user.configFile, MODE);
  const history = openHistory(user.env.PATCHBAY_HOME, user.codexHome);
  const newest = () => history.walk().next().value?.id;
  const pending = join(user.env.PATCHBAY_HOME, 'pending');
  const state = () => {
    const { outside, mcp_servers } = parse(user.read());
    return { outside, value: mcp_servers.files.tool_timeout_sec };
  };
  const counts = { edits: 0, kills: 0, inWrite: 0, old: 0, new: 0, outside: 0, provablyEarly: 0, lostInWindow: 0 };
  const moments = fc.sample(fc.tuple(fc.noBias(fc.nat(100)), fc.noBias(fc.nat(100)), fc.boolean()), {
    seed: 2027,
    numRuns: 50 * KILLS,
  });
  /** The time within which to strike. It follows the machine's pace: shorter after a miss, longer after a hit. */
  let spanMs = 8;

  for (const [index, [replaceAt, killAt, replaces]] of moments.entries()) {
    // On a loaded machine the first kills can all come late.
    if (counts.kills >= KILLS && counts.inWrite > 0) break;
    const [before, entryBefore, value] = [state(), newest(), index + 2];
    const { child, exited } = await startEdit(user, value);
    let isEarly = false;
    if (replaces) {
      pause((replaceAt / 200) * spanMs);
      const theirs = user.write('theirs', user.read().replace(/^outside = \d+/, `outside = ${value}`));
      chmodSync(theirs, MODE);
      renameSync(theirs, user.configFile);
      // Patchbay compares after it has announced the edit and given the staged file its mode.
      const staged = statSync(join(user.codexHome, `.config.toml.${child.pid}.patchbay`), { throwIfNoEntry: false });
      const isAnnounced = existsSync(pending) && readdirSync(pending).includes(`${child.pid}.json`);
      isEarly = staged ? (staged.mode & 0o777) !== MODE : !isAnnounced && newest() === entryBefore;
    }
    pause((killAt / 100) * spanMs);
    child.kill('SIGKILL');
    const [code, signal] = await exited;
    if (!signal) expect(code).toBe(0);
    const isInWrite = litterOf(user).length > 0;
    spanMs *= isInWrite ? 1.03 : 0.92;

    const after = state();
    expect([before.value, value]).toContain(after.value);
    if (isEarly || !replaces) expect(after.outside).toBe(replaces ? value : before.outside);

    const app = createApp({ env: user.env });
    expect(await app.call('servers.list', {})).toMatchObject({ ok: true, value: [{ tool_timeout_sec: after.value }] });
    expect(await app.call('settings.warnings', {})).toEqual({ ok: true, value: [] });
    await app.dispose();
    expect(readdirSync(user.codexHome)).toEqual(['config.toml']);
    // The other program has a window too, in which it can undo a write that did happen.
    if (isEarly || !replaces) expect(newest() !== entryBefore).toBe(after.value === value);

    counts.edits++;
    counts.kills += Number(signal !== null);
    counts.inWrite += Number(isInWrite);
    counts[after.value === value ? 'new' : 'old']++;
    counts.outside += Number(replaces);
    counts.provablyEarly += Number(isEarly);
    counts.lostInWindow += Number(replaces && after.outside !== value);
  }
  if (isFullSize) console.log(counts);
  expect(counts.kills).toBeGreaterThanOrEqual(KILLS);
  expect(counts.inWrite).toBeGreaterThan(0);
  expect(await codexLoads(user)).toBe(true);
});
