import type { Server } from '../../config/server.ts';
import { idOf } from '../../config/server.ts';
import type { Events } from '../../runtime/events.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import type { Offer } from '../../runtime/memory/parts.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import { acceptedNow, keepAccepted } from './accepted.ts';
import { changedTools, offerOf, type ToolPair } from './offer.ts';

export type ReviewOptions = {
  readonly memory: Memory;
  readonly events: Events;
  supervisor(): Promise<Supervisor>;
};

export type Review = { readonly accepted: Offer; readonly latest: Offer; readonly tools: readonly ToolPair[] };

/**
 * Compares a server's last catalogue with the one that was accepted, and keeps its badge true. A first sight is
 * accepted as it is. Null if nothing differs.
 */
export async function review({ memory, events, supervisor }: ReviewOptions, server: Server): Promise<Review | null> {
  const { status, catalogue: catalogueOf } = await supervisor();
  const { read, write } = memory(idOf(server));
  const { catalogueRevision: revision, isOutdated } = status(server.name);
  const accepted = isOutdated ? read('accepted') : acceptedNow(memory, server);
  const catalogue = accepted?.revision === revision ? null : catalogueOf(server.name);
  const latest = catalogue && offerOf(catalogue, revision);
  const found = accepted && latest && { accepted, latest, tools: changedTools(accepted, latest) };
  const count = found ? found.tools.length + Number(found.accepted.instructions !== found.latest.instructions) : 0;
  if (latest && !accepted) write('accepted', latest);
  const settled = count === 0 && !isOutdated && (accepted ?? latest);
  if (settled) keepAccepted(memory, server, settled);
  if ((read('pending') ?? 0) !== count) {
    write('pending', count);
    await events.publish();
  }
  return found && count > 0 ? found : null;
}
