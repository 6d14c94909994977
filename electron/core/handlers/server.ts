import { serverNamed } from '../config/lookup.ts';
import { planServerSwitch } from '../config/plans/switches.ts';
import { refuse } from '../contract/problem.ts';
import { edit } from '../runtime/editing/edit.ts';
import { withItems } from '../runtime/preferences.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  'servers.switch': (core, input) =>
    edit(core, input, (config) =>
      planServerSwitch(config, serverNamed(config, input.server), input.enabled, input.scope),
    ),

  async 'servers.restart'(core, { server }) {
    if (!serverNamed(core.workspace.config(), server).enabled) refuse('server-is-off', { server });
    await (await core.supervisor()).check(server);
    await core.publish();
  },

  async 'servers.autoStart'({ workspace, preferences, publish }, { server, enabled }) {
    const { name } = serverNamed(workspace.config(), server);
    preferences.update(({ neverAutoStart: names }) => ({
      neverAutoStart: enabled ? names?.filter((other) => other !== name) : withItems(names, name),
    }));
    await publish();
  },
};
