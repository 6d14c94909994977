import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { frameOf } from '../../support/desktop.ts';

const NOBODY = 65534;
const checkout = join(import.meta.dirname, '../../..');

/** Root's folders are closed to other users, so the one that takes root's place gets Electron mounted in its own. */
function asNobody(home: string, electron: string) {
  const [mounted, program] = [join(home, 'electron'), join(home, 'start')];
  mkdirSync(mounted);
  const drop = `setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups`;
  const inner = `mount --bind -o ro "${dirname(electron)}" ${mounted} && exec ${drop} ${mounted}/${basename(electron)} "$@"`;
  writeFileSync(program, `#!/bin/sh\nexec unshare --mount sh -c '${inner}' sh "$@"\n`, { mode: 0o755 });
  execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
  return program;
}

test('the window works for an ordinary user, with its page inside Chromium’s sandbox', async () => {
  const home = mkdtempSync('/var/tmp/patchbay-');
  onTestFinished(() => rmSync(home, { recursive: true, maxRetries: 3 }));
  for (const part of ['dist', 'package.json'])
    cpSync(join(checkout, part), join(home, 'app', part), { recursive: true });
  const config = join(home, '.codex/config.toml');
  mkdirSync(dirname(config));
  writeFileSync(config, '[mcp_servers.a]\ncommand = "a"\n');

  const { ELECTRON_PROGRAM, DISPLAY } = process.env;
  const app = await _electron.launch({
    executablePath: process.getuid() === 0 ? asNobody(home, ELECTRON_PROGRAM) : ELECTRON_PROGRAM,
    chromiumSandbox: true,
    args: [join(home, 'app')],
    cwd: home,
    env: {
      HOME: home,
      PATH: '/usr/sbin:/usr/bin:/sbin:/bin',
      SHELL: '/bin/sh',
      DISPLAY,
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    },
  });
  onTestFinished(() => app.close());
  await frameOf(await app.firstWindow())
    .toggle('a')
    .click();
  await expect.poll(() => readFileSync(config, 'utf8')).toContain('enabled = false');

  const { uid, page } = await app.evaluate(({ BrowserWindow }) => ({
    uid: process.getuid(),
    page: BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  }));
  expect(uid).not.toBe(0);
  const status = readFileSync(`/proc/${page}/status`, 'utf8');
  const own = readFileSync('/proc/self/status', 'utf8');
  const filters = (text: string) => Number(/^Seccomp_filters:\s*(\d+)/m.exec(text)[1]);
  const namespaces = (text: string) => /^NSpid:\s*(.*)/m.exec(text)[1].split('\t').length;
  expect(filters(status)).toBeGreaterThan(filters(own));
  expect(namespaces(status)).toBeGreaterThan(namespaces(own));
});
