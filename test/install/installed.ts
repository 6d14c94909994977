import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { codexBinary, run } from '../support/codex.ts';
import { processesOf } from '../support/processes.ts';
import type { Scratch } from '../support/scratch.ts';

/** A path among the installations that `npm run test:install` made outside the checkout. */
export const installed = (...path: string[]) => join(process.env.INSTALLED, ...path);

/** Gives the user a display and Codex, and a `patchbay` that runs `program`. */
export function withCommand(user: Scratch, program: string) {
  const { DISPLAY, DBUS_SESSION_BUS_ADDRESS } = process.env;
  user.env = { DISPLAY, DBUS_SESSION_BUS_ADDRESS, NO_AT_BRIDGE: '1', PATCHBAY_CODEX: codexBinary, ...user.env };
  return (args: string[], env = {}) => run(user, program, args, { env });
}

/** The page of an app that was started with `--remote-debugging-port`, given what it has written to stderr. */
export async function pageOf(stderr: () => string) {
  await expect.poll(stderr).toMatch(/ws:\S+\n/);
  const [context] = (await chromium.connectOverCDP(stderr().match(/ws:\S+/)[0])).contexts();
  return context.pages()[0] ?? context.waitForEvent('page');
}

/** Ends the app that `patchbay open` left running, once the test is over, and expects that it had a window. */
export function quitLater(user: Scratch) {
  const folder = user.env.PATCHBAY_HOME;
  onTestFinished(async () => {
    process.kill(Number(readlinkSync(join(folder, 'electron/SingletonLock')).split('-').at(-1)));
    await expect.poll(() => processesOf(user)).toEqual([]);
    expect(existsSync(join(folder, 'window.json'))).toBe(true);
  });
}
