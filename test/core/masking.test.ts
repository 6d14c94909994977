import { expect, test } from 'vitest';
import { MASK, maskText } from '../../electron/core/contract/mask.ts';
import { openApp } from '../support/app.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';

test('a secret is masked in an object as Node or Python prints it', () => {
  expect(maskText("{ apiKey: 'hunter2', region: 'eu' }")).toBe(`{ apiKey: '${MASK}', region: 'eu' }`);
  expect(maskText("{'password': 'hunter2'}")).toBe(`{'password': '${MASK}'}`);
});

test('a server’s target stays masked after a switch, and follows an edit by hand', async () => {
  const user = scratch(serversToml({ db: { command: 'db', args: ['--password', 'hunter2'] } }));
  const app = openApp(user, { desktop: true });
  const target = async () => (await app.ok('snapshot')).servers[0].target;
  expect(await target()).toBe(`db --password ${MASK}`);
  await app.ok('servers.switch', { server: 'db', enabled: false });
  expect(await target()).toBe(`db --password ${MASK}`);
  user.write(user.configFile, serversToml({ db: { url: 'https://db.example/mcp?token=hunter2', enabled: false } }));
  await expect.poll(target).toBe(`https://db.example/mcp?token=${MASK}`);
});
