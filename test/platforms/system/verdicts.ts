import { expect } from 'vitest';
import { patchbay } from '../../support/app.ts';
import { startAppServer } from '../../support/codex.ts';
import type { Scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

/** Has both Codex and Patchbay start each server, expects them to agree, and gives each one's status or problem. */
export async function verdictsOn(user: Scratch, servers: Record<string, object>, options = {}) {
  const patient = Object.entries(servers).map(([name, settings]) => [name, { startup_timeout_sec: 50, ...settings }]);
  user.write(user.configFile, `mcp_optional_startup_grace_ms = 0\n${serversToml(Object.fromEntries(patient))}`);
  const codex = await startAppServer(user, options);
  const { result } = await codex.request('mcpServerStatus/list', { detail: 'toolsAndAuthOnly' });
  await codex.close();
  const checked = (await patchbay(user, ['check', '--json'], options)).json.servers;
  const ready = result.data.filter(({ tools }) => Object.keys(tools).length > 0).map(({ name }) => name);
  expect(checked.filter(({ status }) => status === 'ready').map(({ name }) => name)).toEqual(ready.sort());
  return Object.fromEntries(
    checked.map(({ name, status, problems }) => [name, status === 'ready' ? status : problems[0].code]),
  );
}
