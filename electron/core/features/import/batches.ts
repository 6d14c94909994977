import { type Batch, otherClients } from '../../contract/import.ts';
import { type Problem, refuse } from '../../contract/problem.ts';
import type { Offer } from './offer.ts';

/** Each pause in typing makes a batch, and a batch can hold secrets. */
const KEPT = 16;

/** Each has its own batches, so that typing in one tab does not push out what waits in another. */
type Source = 'apps' | 'text' | 'registry';

/** The candidates that were found last, while the user decides on them. */
export type Batches = {
  hold(source: Source, offers: readonly Offer[], problems?: readonly Problem[]): Batch;
  offersIn(batch: number): readonly Offer[];
};

export function countByClient(offers: readonly Offer[]): Batch['clients'] {
  return otherClients
    .map((client) => ({ client, count: offers.filter(({ origin }) => origin.client === client).length }))
    .filter(({ count }) => count > 0);
}

export function createBatches(isInView: (project: string | undefined) => boolean): Batches {
  const waiting = new Map<number, { source: Source; offers: readonly Offer[] }>();
  let lastId = 0;
  return {
    hold(source, offers, problems = []) {
      waiting.set(++lastId, { source, offers });
      const own = [...waiting].filter(([, batch]) => batch.source === source);
      for (const [id] of own.slice(0, -KEPT)) waiting.delete(id);
      const isOfProject = offers.length > 0 && offers.every(({ origin }) => isInView(origin.project));
      const servers = offers.map(({ name, digest }) => ({ name, digest }));
      return { id: lastId, servers, clients: countByClient(offers), problems, scope: isOfProject ? 'project' : 'user' };
    },
    offersIn: (batch) => waiting.get(batch)?.offers ?? refuse('import-expired'),
  };
}
