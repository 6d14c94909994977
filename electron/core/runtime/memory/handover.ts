import { isSameServer, type ServerId } from '../../config/server.ts';
import type { Succession } from '../../config/writing/succession.ts';
import { isEmpty, type Memory, NOTHING, type Recollection } from './memory.ts';

/** What an edit made Patchbay forget. It goes into the edit's entry of history, so that an undo brings it back. */
export type Forgotten = readonly (Recollection & { readonly server: ServerId })[];

export type Handover = {
  readonly forgotten: Forgotten;
  /** The edit is saved. */
  finish(): Promise<void>;
  /** It was not. */
  cancel(): Promise<void>;
};

function holdsAnything({ preferences, parts }: Recollection): boolean {
  return !isEmpty(preferences) || !isEmpty(parts);
}

/** A copy has none of the original's past. */
function inheritance(memory: Memory, from: ServerId, isCopy = false): Recollection {
  const { preferences, parts } = memory(from).all();
  const formerly = [...(parts.formerly ?? []), { ...from, until: Date.now() }];
  return {
    preferences,
    parts: isCopy ? { ...parts, formerly: undefined, firstSeen: undefined } : { ...parts, formerly },
  };
}

/**
 * Makes what is remembered follow an edit that renames, moves, copies, adds or removes servers. A new name gets its
 * share before the edit is saved, since a running app may start it at once; the old one loses it only afterwards.
 * An undo or a repair, which brings servers back, has `restored`. In any other edit a new server starts with nothing.
 */
export async function handOver(memory: Memory, steps: readonly Succession[], restored?: Forgotten): Promise<Handover> {
  const arrivals = steps.flatMap(({ from, to, isCopy }) => {
    if (!to) return [];
    const own = restored ? restored.find(({ server }) => isSameServer(server, to)) : NOTHING;
    const gets = restored && own ? own : from ? inheritance(memory, from, isCopy) : own;
    return gets ? { heir: memory(to), had: memory(to).all(), gets } : [];
  });
  const cancel = async (): Promise<void> =>
    void (await Promise.all(arrivals.map(({ heir, had }) => heir.replace(had))));
  const removed = steps.flatMap(({ from, to }) => (from && !to ? { server: from, ...memory(from).all() } : []));
  await Promise.all(arrivals.map(({ heir, gets }) => heir.replace(gets)));
  return {
    forgotten: removed.filter(holdsAnything),
    cancel,
    async finish() {
      await Promise.all(steps.map(({ from, isCopy }) => from && !isCopy && memory(from).replace(NOTHING)));
    },
  };
}
