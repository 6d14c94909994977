import { judgeIfTrusted } from '../codex/judge.ts';
import { type Config, loadConfig } from '../config/load.ts';
import { brokenBySharing } from '../config/plans/sharing-obstacles.ts';
import { describePlacedProblem } from '../contract/describe.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { planTrust, trustKeys } from '../features/projects/trust.ts';
import { reviewTrust } from '../features/projects/trust-review.ts';
import { edit } from '../runtime/editing/edit.ts';
import type { Handlers } from './handler.ts';

/** A project's files hold more than MCP settings, and only Codex knows whether it would load the rest. */
async function keepLoadable({ workspace }: Core): Promise<void> {
  const codex = await workspace.codex();
  const judgement = codex && (await judgeIfTrusted(codex, trustKeys(workspace.config())));
  if (judgement?.kind === 'rejects') refuse('would-break-codex', { reason: describePlacedProblem(judgement.problem) });
}

/** A project's `command` or `args` would get mixed with those of a shared server's launcher. */
function keepSharedStarting(config: Config): void {
  const trusted = loadConfig({ ...config.view, asIfTrusted: true });
  for (const { name } of config.servers.filter(({ shared }) => shared)) {
    const cause = brokenBySharing(trusted, name);
    if (cause) throw new ProblemError({ ...cause, severity: 'error' });
  }
}

export const handlers: Handlers = {
  'projects.review'({ workspace }) {
    workspace.reload();
    return reviewTrust(workspace.config());
  },

  async 'projects.trust'(core, { trusted, ...writing }) {
    if (trusted) await keepLoadable(core);
    // Trusting a project is consent for Codex to run its servers, not for Patchbay to start them at once.
    if (core.host.desktop) core.preferences.update(({ view }) => ({ view: { ...view, held: true } }));
    return edit(core, writing, (config) => {
      if (trusted) keepSharedStarting(config);
      return planTrust(config, trusted);
    });
  },
};
