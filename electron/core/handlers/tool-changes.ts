import { readPending } from '../tool-changes/pending.ts';
import type { Handlers } from './handler.ts';

/** Every launch asks what is pending, so all else loads when it is needed. */
export const handlers: Handlers<'toolChanges'> = {
  'toolChanges.pending': ({ dataFolder }) => readPending(dataFolder),

  'toolChanges.list': async (core, { server }) => (await import('../tool-changes/report.ts')).listChanges(core, server),

  'toolChanges.accept': async (core, { server, revision }) =>
    (await import('../tool-changes/review.ts')).accept(core, server, revision),

  'toolChanges.package': async (core, { server }) => (await import('../tool-changes/pin.ts')).pinOffer(core, server),

  'toolChanges.pin': async (core, { server, version, ...writing }) =>
    (await import('../tool-changes/pin.ts')).pin(core, server, version, writing),
};
