import { type Batch, otherClients } from '../../contract/import.ts';
import { type Problem, refuse } from '../../contract/problem.ts';
import type { Offer } from './offer.ts';

/** Each pause in typing makes a batch, and a batch can hold secrets. */
const KEPT = 16;

/** The candidates that were found last, while the user decides on them. */
export type Batches = {
  hold(offers: readonly Offer[], problems?: readonly Problem[]): Batch;
  offersIn(batch: number): readonly Offer[];
};

export function createBatches(): Batches {
  const waiting = new Map<number, readonly Offer[]>();
  let lastId = 0;
  return {
    hold(offers, problems = []) {
      waiting.set(++lastId, offers).delete(lastId - KEPT);
      const clients = otherClients
        .map((client) => ({ client, count: offers.filter(({ origin }) => origin.client === client).length }))
        .filter(({ count }) => count > 0);
      return { id: lastId, clients, problems };
    },
    offersIn: (batch) => waiting.get(batch) ?? refuse('import-expired'),
  };
}
