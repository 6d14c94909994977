import { readPending } from '../features/changes/pending.ts';
import type { Handlers } from './handler.ts';

/** Every launch asks what is pending, so all else loads when it is needed. */
export const handlers: Handlers = {
  'changes.pending': ({ dataFolder }) => readPending(dataFolder),

  'changes.list': async (core, { server }) => (await import('../features/changes/report.ts')).listChanges(core, server),

  'changes.accept': async (core, { server, revision }) =>
    (await import('../features/changes/review.ts')).accept(core, server, revision),

  'changes.package': async (core, { server }) => (await import('../features/changes/pin.ts')).pinOffer(core, server),

  'changes.pin': async (core, { server, version, ...writing }) =>
    (await import('../features/changes/pin.ts')).pin(core, server, version, writing),
};
