import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from 'vitest';
import { createSupervisor } from '../../../electron/core/runtime/supervision/supervisor.ts';
import { createScratch } from '../../support/scratch.ts';
import { fixture } from '../../support/servers.ts';
import { layer, supervision } from '../../support/supervision.ts';

export const asServers = (servers) =>
  Object.entries(servers).map(([name, settings]) => ({ name, enabled: settings.enabled ?? true, layer, settings }));

function createHarness() {
  const user = createScratch();
  const supervisors = [];
  const recordOf = (name) => join(user.root, `${name}.record`);
  const entries = (name, kind) =>
    (existsSync(recordOf(name)) ? user.read(recordOf(name)).split('\n').slice(0, -1) : [])
      .map((line) => JSON.parse(line)[kind])
      .filter(Boolean);
  return {
    user,
    /** The settings of a fixture server that keeps a record under `name`. */
    recorded: (name, ...args) => ({ ...fixture(...args), env: { FIXTURE_RECORD: recordOf(name) } }),
    launches: (name) => entries(name, 'launch'),
    messages: (name) => entries(name, 'message'),
    /** A supervisor of the scratch user, synced with `servers`. A second one stands for a later launch of the app. */
    supervise(servers, { mayStart = false, env = {}, where = {}, ...options } = {}) {
      const supervisor = createSupervisor({
        ...supervision(user.env.PATCHBAY_HOME),
        codexHome: () => user.codexHome,
        environment: async () => ({ source: 'process', variables: { ...user.env, ...env } }),
        ...options,
      });
      supervisors.push(supervisor);
      const set = (next, may = mayStart, place = where) =>
        supervisor.sync(asServers(next), { folder: user.home, isProject: false, ...place }, () => may);
      set(servers);
      return {
        ...supervisor,
        set,
        state: (name) => supervisor.status(name).state,
        call: (name, tool, args = {}, more = {}) =>
          supervisor.request(name, 'tools/call', { name: tool, arguments: args }, more),
      };
    },
    async dispose() {
      await Promise.all(supervisors.map((supervisor) => supervisor.dispose()));
      user.remove();
    },
  };
}

/** Gives each test a scratch user and supervisors of its own, also when tests run concurrently. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
  async harness({}, use) {
    const harness = createHarness();
    await use(harness);
    await harness.dispose();
  },
});
