import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { serverNamed } from '../../config/lookup.ts';
import { refuse } from '../../contract/problem.ts';
import type { Core } from '../../core.ts';
import { format } from '../../system/stored.ts';
import { changedTools, type Offer, offerOf, type ToolPair } from './offer.ts';
import { notePending, readPending } from './pending.ts';

export type Review = { readonly accepted: Offer; readonly latest: Offer; readonly tools: readonly ToolPair[] };

const baselines = format<Offer>(1, 'record', () =>
  z.object({ revision: z.string(), instructions: z.string(), tools: z.array(z.record(z.string(), z.string())) }),
);

function baselineFile(dataFolder: string, server: string): string {
  return join(dataFolder, 'tool-changes', `${createHash('sha256').update(server).digest('hex').slice(0, 32)}.json`);
}

/**
 * Compares a server's last catalogue with the one that was accepted, and keeps its badge true. A first sight is
 * accepted as it is. Null if nothing differs.
 */
export async function review(core: Core, server: string): Promise<Review | null> {
  const supervisor = await core.supervisor();
  const file = baselineFile(core.dataFolder, server);
  const revision = supervisor.status(server).catalogueRevision;
  const accepted = baselines.read(file);
  const catalogue = accepted?.revision === revision ? null : supervisor.catalogue(server);
  const latest = catalogue && offerOf(catalogue, revision);
  const found = accepted && latest && { accepted, latest, tools: changedTools(accepted, latest) };
  const count = found ? found.tools.length + Number(found.accepted.instructions !== found.latest.instructions) : 0;
  if (latest && !accepted) baselines.write(file, latest);
  if (notePending(core.dataFolder, server, count)) await core.publish();
  return found && count > 0 ? found : null;
}

export async function accept(core: Core, server: string, revision: string): Promise<void> {
  const found = await review(core, serverNamed(core.workspace.config(), server).name);
  if (!found) return;
  if (found.latest.revision !== revision) refuse('changed-once-more', { server });
  baselines.write(baselineFile(core.dataFolder, server), found.latest);
  await review(core, server);
}

/** Under a new name, the next start would be a first sight, and so accept whatever is pending. */
export function copyReview(dataFolder: string, from: string, to: string): void {
  const accepted = baselines.read(baselineFile(dataFolder, from));
  if (accepted) baselines.write(baselineFile(dataFolder, to), accepted);
  else rmSync(baselineFile(dataFolder, to), { force: true });
  notePending(dataFolder, to, new Map(readPending(dataFolder)).get(from) ?? 0);
}
