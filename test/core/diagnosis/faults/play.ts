import { afterAll, describe, test } from 'vitest';
import { createApp } from '../../../../electron/core/app.ts';
import { describeProblem } from '../../../../electron/core/contract/describe.ts';
import { describeAdvice } from '../../../../electron/core/contract/explain.ts';
import { say } from '../../../../electron/core/contract/messages/index.ts';
import { codexBinary, startAppServer } from '../../../support/codex.ts';
import type { Scratch } from '../../../support/scratch.ts';
import { PATIENT, serversToml } from '../../../support/servers.ts';

/** A server's name and settings, the code of its first problem, and the ids of the fixes on offer. */
type Fault = [name: string, settings: object, code: string, ...fixes: string[]];

/** A server that prints `words` and exits, as the program that prints them does. */
export const saying = (words: string, settings = {}) => ({
  command: 'sh',
  args: ['-c', 'echo "$0" >&2; exit 1', words],
  ...settings,
});

/** Checks all the faults at once, applies every fix, and has the real Codex start the servers that were fixed. */
async function play(user: Scratch, faults: Fault[], { env = {}, config = '' }) {
  user.write(
    user.configFile,
    PATIENT + config + serversToml(Object.fromEntries(faults.map(([name, settings]) => [name, settings]))),
  );
  const app = createApp({ env: { ...user.env, ...env, PATCHBAY_CODEX: codexBinary } });
  try {
    const { servers } = (await app.call('servers.check', {})).value;
    const outcomes = new Map();
    for (const { name, problems } of servers) {
      const fix = problems[0]?.fixes[0]?.id;
      if (fix) outcomes.set(name, await app.call('diagnosis.fix', { server: name, fix }));
    }
    if (outcomes.size === 0) return { servers };
    const fixed = [...outcomes.keys()];
    const overrides = faults.map(([name]) => [name, outcomes.has(name) ? { required: true } : { enabled: false }]);
    const codex = await startAppServer(user, { env });
    const [thread, again] = await Promise.all([
      codex.request('thread/start', { cwd: user.home, config: { mcp_servers: Object.fromEntries(overrides) } }),
      app.call('servers.check', { names: fixed }),
    ]);
    await codex.close();
    return { servers, outcomes, thread, again: again.value.servers };
  } finally {
    await app.dispose();
  }
}

let lastGroup: Promise<unknown> = Promise.resolve();

/** Groups take turns, but for one that mostly `waits`. Returns the way to get a server's first check. */
export function diagnose(title: string, user: Scratch, faults: Fault[], { waits = false, ...options } = {}) {
  const played = waits ? play(user, faults, options) : lastGroup.then(() => play(user, faults, options));
  if (!waits) lastGroup = played.catch(() => {});
  describe.concurrent(title, () => {
    afterAll(user.remove);
    test.for(faults)('%s', async ([name, , code, ...fixes], { expect }) => {
      const { servers, outcomes, thread, again } = await played;
      const [cause] = servers.find((server) => server.name === name).problems;
      expect({ ...cause, fixes: cause?.fixes.map(({ id }) => id) }).toMatchObject({ code, fixes });
      const words = [
        describeProblem(cause),
        describeAdvice(cause) ?? '',
        ...cause.fixes.map(({ label }) => say(label)),
      ];
      expect(words.join()).not.toMatch(/undefined|NaN|[{}]/);
      if (fixes.length === 0) return;
      expect(outcomes.get(name)).toMatchObject({ value: { kind: fixes[0] === 'clear-cache' ? 'done' : 'applied' } });
      expect(thread.error).toBeUndefined();
      const { status, problems } = again.find((server) => server.name === name);
      expect(status).toBe('ready');
      expect(problems).not.toContainEqual(expect.objectContaining({ code, severity: cause.severity }));
    });
  });
  return async (name: string) => (await played).servers.find((server) => server.name === name);
}
