import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { offering, tool } from '../context-servers.ts';
import { callLine, daysAgo, writeThread } from './recorded.ts';

const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

/** A user with a week's calls that give cause for every kind of advice, once the tools and the records are old enough. */
export async function userWithCalls() {
  const user = scratch();
  const kit = offering(
    user,
    'kit',
    ['page', 'small', 'flaky', 'slow', 'idle'].map((name) => tool(name)),
  );
  user.write(
    user.configFile,
    serversToml({ kit: { ...kit, tool_timeout_sec: 10 }, spare: offering(user, 'spare', [tool('one')]) }),
  );
  await patchbay(user, ['check']);
  writeThread(user, [
    ...times(18, (index) => callLine('kit', 'page', { tokens: 1500, at: daysAgo(index % 7) })),
    ...times(2, () => callLine('kit', 'page', { tokens: 9400 })),
    ...times(10, () => callLine('kit', 'small')),
    ...times(3, (index) => callLine('kit', 'flaky', { error: `Quota spent after ${index + 1} tries` })),
    callLine('kit', 'flaky', { error: 'Other' }),
    callLine('kit', 'flaky'),
    callLine('kit', 'slow', { ms: 9000 }),
  ]);
  return user;
}

/** Makes it 40 days since Patchbay first saw each tool. */
export function ageTools(user) {
  const folder = join(user.env.PATCHBAY_HOME, 'servers');
  for (const name of readdirSync(folder).filter((file) => file.includes('firstSeen')))
    user.write(join(folder, name), user.read(join(folder, name)).replace(/"at":\d+/g, `"at":${daysAgo(40)}`));
}
