import { type Batch, otherClients } from '../../contract/import.ts';
import { type Problem, refuse } from '../../contract/problem.ts';
import type { Core } from '../../core.ts';
import { homeFolder } from '../../system/folders.ts';
import type { Folders, Offer } from './offer.ts';

/** Each pause in typing makes a batch, and a batch can hold secrets. */
const KEPT = 16;

const waiting = new WeakMap<Core, Map<number, readonly Offer[]>>();
let lastId = 0;

export function foldersOf({ host, workspace }: Core): Folders {
  return { home: homeFolder(host.env), project: workspace.config().view.project };
}

export function holdBatch(core: Core, offers: readonly Offer[], problems: readonly Problem[] = []): Batch {
  const id = ++lastId;
  waiting.set(core, new Map([...(waiting.get(core) ?? []), [id, offers] as const].slice(-KEPT)));
  const clients = otherClients
    .map((client) => ({ client, count: offers.filter(({ origin }) => origin.client === client).length }))
    .filter(({ count }) => count > 0);
  return { id, clients, problems };
}

export function offersIn(core: Core, batch: number): readonly Offer[] {
  return waiting.get(core)?.get(batch) ?? refuse('import-expired');
}
