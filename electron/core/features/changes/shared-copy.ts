import { afterStart } from '../../after-start.ts';
import type { Core } from '../../core.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import { isFields } from '../../mcp/peer.ts';
import { lastCatalogue } from '../../runtime/memory/results.ts';
import { changedTools, offerOf } from './offer.ts';

function differs(known: Catalogue, result: unknown): boolean {
  if (!isFields(result)) return false;
  const { tools, instructions } = result;
  if (!Array.isArray(tools)) return (instructions ?? '') !== (known.instructions ?? '');
  return changedTools(offerOf(known, ''), offerOf({ ...known, tools }, '')).length > 0;
}

/** Checks a server whose shared copy gave Codex other instructions or tools than Patchbay last saw. */
export async function noticeOffer(core: Core, server: string, result: unknown): Promise<void> {
  const known = lastCatalogue(core.dataFolder, server);
  if (!known || !differs(known, result) || core.preferences.get().neverAutoStart?.includes(server)) return;
  await (await core.supervisor()).check(server);
  if (!core.host.desktop) await afterStart(core, server);
}
