import { idOf, type Server } from '../../config/server.ts';
import { packageOf } from '../../config/unpinned.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import type { Offer } from '../../runtime/memory/parts.ts';

const KEPT_VERSIONS = 6;

function keptFor(memory: Memory, server: Server): Offer | undefined {
  const kept = memory(idOf(server)).read('acceptedVersions');
  const spec = kept && packageOf(server)?.spec;
  return kept?.find((one) => one.spec === spec)?.accepted;
}

/** Has these tools count as accepted whenever the server runs the version that `server` names. */
export function acceptForVersion(memory: Memory, server: Server, accepted: Offer): void {
  const { read, write } = memory(idOf(server));
  const spec = packageOf(server)?.spec;
  if (spec === undefined) return;
  const others = read('acceptedVersions')?.filter((one) => one.spec !== spec) ?? [];
  write('acceptedVersions', [{ spec, accepted }, ...others].slice(0, KEPT_VERSIONS));
}

/** The accepted tools follow the version in the config, whether an update, its undo or a hand edit put it there. */
export function acceptedNow(memory: Memory, server: Server): Offer | undefined {
  const { read, write } = memory(idOf(server));
  const [last, own] = [read('accepted'), keptFor(memory, server)];
  if (own && own.revision !== last?.revision) write('accepted', own);
  return own ?? last;
}

/** For a version that offers just what was accepted, so that it does not inherit what is later accepted for another. */
export function keepAccepted(memory: Memory, server: Server, offer: Offer): void {
  if (!keptFor(memory, server)) acceptForVersion(memory, server, offer);
}

export function accept(memory: Memory, server: Server, offer: Offer): void {
  acceptForVersion(memory, server, offer);
  memory(idOf(server)).write('accepted', offer);
}
