import { judgeIfTrusted } from '../codex/judge.ts';
import { planTrust, trustKeys } from '../config/plans/trust.ts';
import { reviewTrust } from '../config/trust-review.ts';
import { describePlacedProblem } from '../contract/describe.ts';
import { refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { edit } from '../editing/edit.ts';
import type { Handlers } from './handler.ts';

/** A project's files hold more than MCP settings, and only Codex knows whether it would load the rest. */
async function keepLoadable({ workspace }: Core): Promise<void> {
  const codex = await workspace.codex();
  const judgement = codex && (await judgeIfTrusted(codex, trustKeys(workspace.config())));
  if (judgement?.kind === 'rejects') refuse('would-break-codex', { reason: describePlacedProblem(judgement.problem) });
}

export const handlers: Handlers<'project'> = {
  'project.review'({ workspace }) {
    workspace.reload();
    return reviewTrust(workspace.config());
  },

  async 'project.trust'(core, { trusted, ...writing }) {
    if (trusted) await keepLoadable(core);
    // Trusting a project is consent for Codex to run its servers, not for Patchbay to start them at once.
    if (core.host.desktop) core.preferences.update(({ view }) => ({ view: { ...view, held: true } }));
    return edit(core, writing, (config) => planTrust(config, trusted));
  },
};
