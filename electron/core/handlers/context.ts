import { loadable } from '../config/lookup.ts';
import { contextOverview, rankedTools } from '../features/context/context.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  async 'context.overview'(core) {
    loadable(await core.workspace.settledConfig());
    return contextOverview(core);
  },

  async 'context.tools'(core, { server }) {
    loadable(await core.workspace.settledConfig());
    return rankedTools(core, server);
  },
};
