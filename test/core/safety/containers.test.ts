import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

/** Servers that are off, and whose `docker` is no program. */
function withContainers(lines: (home: string) => string[]) {
  const user = scratch();
  const command = join(user.home, 'stand-in/docker');
  const entries = lines(user.home).map((line, at) => [`s${at}`, { command, args: line.split(' '), enabled: false }]);
  user.write(user.configFile, serversToml(Object.fromEntries(entries)));
  return user;
}

test('a container reaches what its options open', async () => {
  const closed = { files: 'container', read: [], write: [], network: 'on', proven: false };
  const cases = {
    'run -i --rm image -v /a:/a --network none': closed,
    'run -i -v memory:/app -v /anonymous --mount type=tmpfs,dst=/t image': closed,
    'run --network none -v /a:/a --volume=/b:/b:z,ro image': { read: ['/b'], write: ['/a'], network: 'off' },
    'run --net=host -v/a:/a -iv .:/b -v C:\\c:/c image': { write: ['/a', '.', 'C:\\c'], network: 'on' },
    'run --mount type=bind,src=/a,dst=/a,ro --mount=source=/b,readonly=false image': { read: ['/a'], write: ['/b'] },
    'run --network none -v HOME:/home:ro image': { files: 'all', network: 'off' },
    'run -v /:/host image': { files: 'all' },
    'run --privileged image': { files: 'all' },
    'run --network none -v /var/run/docker.sock:/s:ro image': { files: 'all', network: 'on' },
    'mcp gateway run': { files: 'all' },
  };
  const user = withContainers((home) => Object.keys(cases).map((line) => line.replace('HOME', home)));
  expect(await openApp(user).ok('sandbox.reach', {})).toMatchObject(Object.values(cases));
});

test('the audit names a container’s folders', async () => {
  const user = withContainers(() => ['run -i --network none -v /notes:/n -v /docs:/d:ro image']);
  const { stdout } = await patchbay(user, ['audit']);
  expect(stdout).toMatch(/In a container +None/);
  expect(stdout).toMatch(/Can change \/notes\n.*Can read \/docs/);
});
