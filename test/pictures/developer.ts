import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callLine, daysAgo, outputLine, writeThread } from '../core/activity/recorded.ts';
import { createScratch, type Scratch } from '../support/scratch.ts';
import { PATIENT, serversToml } from '../support/servers.ts';

export const checkout = join(import.meta.dirname, '../..');

const npx = (...args: string[]) => ({ command: 'npx', args: ['-y', ...args] });

const servers = {
  context7: { ...npx('@upstash/context7-mcp@4.7.1'), env: { CONTEXT7_API_KEY: 'ctx7sk-made-up-4f9Kq27Lm0Zx81Tb' } },
  crm: { command: 'crm-mcp' },
  filesystem: { ...npx('@modelcontextprotocol/server-filesystem@2026.8.31', '.'), disabled_tools: ['move_file'] },
  memory: npx('@modelcontextprotocol/server-memory@2026.8.31'),
  playwright: { ...npx('@playwright/mcp', '--headless'), default_tools_approval_mode: 'approve' },
  'sequential-thinking': { ...npx('@modelcontextprotocol/server-sequential-thinking'), enabled: false },
};

/** A working day's calls: the server, the tool, how many, and a typical result's tokens and milliseconds. */
const HABITS = [
  ['filesystem', 'read_text_file', 22, 280, 6],
  ['filesystem', 'search_files', 5, 120, 90],
  ['playwright', 'browser_snapshot', 9, 5900, 420],
  ['playwright', 'browser_click', 10, 90, 700],
  ['playwright', 'browser_navigate', 4, 1400, 1600],
  ['context7', 'query-docs', 6, 3100, 1300],
  ['memory', 'search_nodes', 2, 340, 4],
] as const;

/** Six weeks of threads in Codex's format. They are made up, and the same at every run. */
function recordWork(user: Scratch) {
  let seed = 7;
  const random = () => {
    seed = (seed * 16_807) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const around = (typical: number) => Math.ceil(typical * (0.5 + random()));
  for (let day = 42; day >= 0; day--) {
    const at = daysAgo(day) - 600_000;
    const effort = day % 7 > 4 ? 0.1 : 0.5 + random();
    const calls = HABITS.flatMap(([server, tool, count, tokens, ms]) =>
      Array.from({ length: Math.round(count * effort) }, (_, index) => {
        const [id, text] = [`call_${day}_${tool}_${index}`, 'word'.repeat(around(tokens))];
        const error = server === 'playwright' && random() < 0.04 ? 'Timeout 5000ms exceeded' : undefined;
        return callLine(server, tool, { id, at, text, ms: around(ms), error }) + outputLine(id, at, error ?? text);
      }),
    );
    writeThread(user, calls, { at });
  }
}

/** A user with real servers, which `npx` finds without a network, and one of their own that is not given its token. */
export function createDeveloper() {
  const user = createScratch(PATIENT + serversToml(servers));
  symlinkSync(join(checkout, 'node_modules'), join(user.home, 'node_modules'));
  user.write('bin/crm-mcp', '#!/bin/sh\necho "Error: CRM_TOKEN is not set" >&2\nexit 1\n', 0o755);
  user.write('.profile', `export PATH="$HOME/bin:${dirname(process.execPath)}:$PATH" CRM_TOKEN=made-up\n`);
  recordWork(user);
  return user;
}
