import { join } from 'node:path';

/** The settings that run the fixture server for test calls. */
export const callsServer = (settings: object = {}, ...args: string[]) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, '../../fixtures/test-calls/server.js'), ...args],
  ...settings,
});

/** The start of the text that the fixture puts wherever it can. */
export const HOSTILE_MARKUP = '<img src=x onerror="window.ran=1"><a href="javascript:window.ran=1">go</a>';
