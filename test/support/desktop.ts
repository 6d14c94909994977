import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { electronFlags } from '../../build/electron-runtime.ts';
import { channels } from '../../electron/desktop/channels.ts';
import type { Scratch } from './scratch.ts';

const checkout = join(import.meta.dirname, '../..');

/** How to start the built app, or another Electron `entry`, as the scratch user. */
export function electronCommand(user: Scratch, { env = {}, args = [] as string[], entry = checkout } = {}) {
  const { ELECTRON_PROGRAM, DISPLAY, DBUS_SESSION_BUS_ADDRESS } = process.env;
  if (!ELECTRON_PROGRAM) throw new Error('This test needs a window. Run it with `npm test -- FILE`.');
  return {
    executablePath: ELECTRON_PROGRAM,
    args: [...electronFlags, ...args, entry],
    cwd: user.home,
    env: { DISPLAY, DBUS_SESSION_BUS_ADDRESS, NO_AT_BRIDGE: '1', ...user.env, ...env },
  };
}

/**
 * The debugger cuts into a busy main process, whose garbage collector then takes the promise of the result.
 * So each function waits for a turn of its own there.
 */
function evaluateInTurn(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (work, input) =>
    evaluate(
      new Function('...all', `return new Promise((go) => setImmediate(go)).then(() => (${work})(...all))`),
      input,
    );
}

/** Chooses Go > Servers, without waiting for the menu to be made. */
async function goToServers(app: ElectronApplication, page: Page) {
  await page.locator('.sidebar').waitFor();
  const heard = await page.evaluateHandle(() => ({
    done: new Promise((done) => window.patchbay.subscribe((lines) => lines.includes('"action":"server"') && done())),
  }));
  const event = [channels.event, JSON.stringify({ type: 'action', action: 'server' })];
  await app.evaluate(({ BrowserWindow }, event) => BrowserWindow.getAllWindows()[0].webContents.send(...event), event);
  await heard.evaluate(({ done }) => done);
}

/** The real app and its window, which goes on to the first server unless `onOverview` is set. The caller closes it. */
export async function openApp(user: Scratch, { onOverview = false, ...options } = {}) {
  const app = await _electron.launch({ ...electronCommand(user, options), colorScheme: null });
  evaluateInTurn(app);
  const page = await app.firstWindow();
  await page.waitForURL(/index\.html/);
  if (!onOverview) await goToServers(app, page);
  return { app, page };
}

/** The real app and its window, closed when the test ends. Options: `onOverview`, `env`, and `args` for Electron. */
export async function launch(user: Scratch, options = {}) {
  const opened = await openApp(user, options);
  onTestFinished(() => opened.app.close());
  return opened;
}

/** The parts of the window that are there on every page. */
export function frameOf(page: Page) {
  const list = page.getByRole('navigation', { name: 'Servers' });
  return {
    strip: page.getByRole('status').first(),
    /** A dialog loses its role as it closes, but until it has left the page, shortcuts are ignored. */
    dialogGone: () => page.locator('dialog').waitFor({ state: 'detached' }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    toggle: (name: string) => list.getByRole('switch', { name, exact: true }),
    /** The names in the list, by the title of their group. */
    groups: () =>
      list
        .getByRole('list')
        .evaluateAll((groups) =>
          Object.fromEntries(
            groups.map((group) => [
              group.ariaLabel,
              [...group.querySelectorAll('strong')].map((name) => name.textContent),
            ]),
          ),
        ),
  };
}

/** Tells the page that the user is back. A display without a window manager never moves the focus itself. */
export const comeBack = (page: Page) => page.evaluate(() => window.dispatchEvent(new Event('focus')));
