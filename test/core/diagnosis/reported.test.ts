import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { startKeychain } from '../../support/keychain.ts';
import { scratch } from '../../support/scratch.ts';
import { PATIENT, serversToml } from '../../support/servers.ts';
import { entryFaults, reportedFailures, SESSION } from './reported/cases.ts';
import { standIns } from './reported/stand-ins.ts';

await reportedFailures(standIns);

test('a server that starts instantly and takes a key from the keychain gets the same cause and fix', async () => {
  const user = scratch();
  const faults = entryFaults(user, standIns);
  user.write(user.configFile, PATIENT + serversToml(Object.fromEntries(faults)));
  await startKeychain(user);
  const app = openApp(user, { env: SESSION });
  for (const [server] of faults)
    await app.ok('secrets.set', { server, name: 'KEY', value: 'hunter4', store: 'keychain' });
  await app.ok('launcher.instant', { enabled: true });
  const wrappers = () => [/launcher\.sh/g, /secret-tool/g].map((mark) => user.read().match(mark)?.length);
  expect(wrappers()).toEqual([faults.length, faults.length]);

  const { servers } = await app.ok('servers.check');
  const found = servers.map(({ name, problems: [{ code, fixes }] }) => [name, code, ...fixes.map(({ id }) => id)]);
  expect(found.sort()).toEqual(faults.map((fault) => fault.toSpliced(1, 1)).sort());
  for (const [server, , , fix] of faults) await app.ok('diagnosis.fix', { server, fix });
  expect((await app.ok('servers.check')).servers.filter(({ status }) => status !== 'ready')).toEqual([]);
  expect(wrappers()).toEqual([faults.length, faults.length]);
});
