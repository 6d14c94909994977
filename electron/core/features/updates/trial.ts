import { approvalEffect } from '../../codex/model/approval.ts';
import { serverCost } from '../../codex/model/definitions.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import type { Config } from '../../config/load.ts';
import { type Server, timeoutSec } from '../../config/server.ts';
import type { UpdateTrial } from '../../contract/commands/updates.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { Offer } from '../../runtime/memory/parts.ts';
import type { Rehearsal, Supervisor } from '../../runtime/supervision/supervisor.ts';
import { changedTools, hintsOf } from '../changes/offer.ts';
import { reportOf } from '../changes/report.ts';
import { TIMEOUT_MARGIN } from '../diagnosis/measure.ts';
import { auditTools, claimsOf } from '../safety/unasked.ts';

const DOWNLOAD_SEC = 180;

/** A first start also downloads, and gets time for that. If it needed any, a second has to do without. */
export async function startNew({ rehearse }: Supervisor, server: Server): Promise<Rehearsal> {
  const timeout = timeoutSec(server);
  const settings = { ...server.settings, startup_timeout_sec: timeout + DOWNLOAD_SEC };
  const first = await rehearse({ ...server, settings });
  return TIMEOUT_MARGIN * (first.result.startupMs ?? 0) > timeout * 1000 ? rehearse(server) : first;
}

type Versions = {
  /** What the user has accepted of the present version, and what that offers now, as far as they are known. */
  readonly accepted: Offer | undefined;
  readonly present: Catalogue | null;
  readonly offer: Offer;
  readonly catalogue: Catalogue;
};

type Comparison = Pick<UpdateTrial, 'changes' | 'tokens' | 'newlyUnasked' | 'canAsk'>;

/** The comparison is with what was accepted, so that an update never accepts an earlier change unseen. */
export function compareVersions(config: Config, server: Server, versions: Versions): Comparison {
  const { accepted = { revision: '', tools: [], instructions: '' }, present, offer, catalogue } = versions;
  const policy = policyIn(config);
  const isOn = { ...server, enabled: true };
  const shown = present && new Set(claimsOf(server, present.tools).map(({ name }) => name));
  const claimed = accepted.tools
    .filter(({ name }) => shown?.has(name) ?? true)
    .map((tool) => ({ name: tool.name, summary: '', hints: hintsOf(tool) }));
  const before = new Map(auditTools(isOn, claimed, policy).unasked.map(({ name, does }) => [name, does]));
  const { unasked } = auditTools(isOn, claimsOf(server, catalogue.tools), policy);
  return {
    changes: reportOf(isOn, config, { accepted, latest: offer, tools: changedTools(accepted, offer) }),
    tokens: {
      before: present && serverCost(server.name, present, server.settings, policy),
      after: serverCost(server.name, catalogue, server.settings, policy),
    },
    // A tool that only read and now changes things is news too.
    newlyUnasked: unasked.filter(
      ({ name, does }) => !before.has(name) || (before.get(name) === 'reads' && does !== 'reads'),
    ),
    canAsk: approvalEffect('prompt', {}, policy) === 'asks',
  };
}
