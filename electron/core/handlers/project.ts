import { planTrust } from '../config/plans/trust.ts';
import { reviewTrust } from '../config/trust-review.ts';
import { edit } from '../editing/edit.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers<'project'> = {
  'project.review'({ workspace }) {
    workspace.reload();
    return reviewTrust(workspace.config());
  },

  'project.trust'(core, { trusted, ...writing }) {
    // Trusting a project is consent for Codex to run its servers, not for Patchbay to start them at once.
    if (core.host.desktop) core.preferences.update(({ view }) => ({ view: { ...view, held: true } }));
    return edit(core, writing, (config) => planTrust(config, trusted));
  },
};
