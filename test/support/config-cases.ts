import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codex } from './codex.ts';
import type { Scratch } from './scratch.ts';

const folder = join(import.meta.dirname, '../fixtures/config-cases');

/** Configs with the verdict and the list that Codex gave for each. */
export const configCases = Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))).map(
  ([name, expected]) => ({ name, bytes: readFileSync(join(folder, name)), ...expected }),
);

/** The fields that `list --json` shares with Codex's, as they read in JSON. */
export function listedFields({ name, enabled, disabled_reason, transport, startup_timeout_sec, tool_timeout_sec }) {
  return JSON.parse(
    JSON.stringify({ name, enabled, disabled_reason, transport, startup_timeout_sec, tool_timeout_sec }),
  );
}

/** What `codex mcp list --json` prints, or null if Codex rejects the config. */
export async function codexList(user: Scratch, { profile = undefined, ...options } = {}) {
  const { code, stdout } = await codex(user, [...(profile ? ['-p', profile] : []), 'mcp', 'list', '--json'], options);
  return code === 0 ? JSON.parse(stdout) : null;
}
