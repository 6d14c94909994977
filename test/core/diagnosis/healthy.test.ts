import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { realServersToml } from '../../support/servers.ts';

test('the six real servers have no problem, and nobody’s shell is asked about them', async () => {
  const user = scratch();
  user.write('.profile', 'touch "$HOME/asked"');
  // On a loaded machine any server would truly miss Codex's wait.
  user.write(user.configFile, `mcp_optional_startup_grace_ms = 30000\n\n${realServersToml(user.home)}`);
  const { servers } = await openApp(user).ok('servers.check');
  expect(servers).toMatchObject(Array(6).fill({ status: 'ready', problems: [] }));
  expect(existsSync(`${user.home}/asked`)).toBe(false);
});
