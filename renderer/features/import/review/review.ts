import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ChosenStore } from '../../../../electron/core/contract/api-keys.ts';
import type { Choice } from '../../../../electron/core/contract/commands/import.ts';
import type { Reply } from '../../../../electron/core/contract/commands/index.ts';
import { type Batch, type Candidate, CONNECTION } from '../../../../electron/core/contract/import.ts';
import type { Problem } from '../../../../electron/core/contract/problem.ts';
import { client } from '../../../store/client.ts';
import type { Addition, Newcomer } from '../add-form.tsx';
import type { Destination } from '../destination.ts';
import { carriedOver, withChoice } from './choices.ts';

/** A batch, what the user has said about it, and what the core would make of that. */
export type Review = {
  readonly choices: readonly Choice[];
  readonly candidates: readonly Candidate[];
  /** Why the batch could not be read or previewed. */
  readonly problem?: Problem;
  /** What else was found, and is no server. */
  readonly unread: readonly Problem[];
  readonly addition?: Addition;
  /** Where a key that is asked for will be kept, if not in the config. */
  readonly store?: ChosenStore;
  /** Whether the user has tried to go on, so that what is missing is marked. */
  readonly showsGaps: boolean;
  readonly showSecrets: boolean;
  /** The candidates whose key the user lets into the config, since it can go nowhere else. */
  readonly keysAllowed: readonly number[];
  setShowSecrets(shown: boolean): void;
  allowKey(id: number, isAllowed: boolean): void;
  change(choice: Choice): void;
};

type Decisions = {
  readonly of?: Batch;
  readonly choices: Choice[];
  readonly keysAllowed?: readonly number[];
  readonly showsGaps?: boolean;
};

/** Keys are to be kept out of the config, and one of this server's cannot be. */
export function leavesKey({ notes }: Candidate): boolean {
  return notes.some(({ key }) => key === 'key-stays' || key === 'import.note.secret-stays');
}

/** The user wants it, and it cannot be added as it is. */
function isHeldUp({ status, wanted }: Candidate): boolean {
  return status === 'needs-answer' || (status === 'duplicate' && wanted);
}

/** With `isEdited`, each batch is read from a later version of one text, until nothing is read. */
export function useReview(read: Reply<Batch> | null, destination: Destination, isEdited = false): Review {
  const found = read?.ok ? read.value : undefined;
  const batch = found?.id;
  const [decisions, setDecisions] = useState<Decisions>({ of: found, choices: [] });
  const [showSecrets, setShowSecrets] = useState(false);
  const [preview, setPreview] = useState<Reply<Candidate[]> | null>(null);
  // Halfway through an edit a text is often unreadable, and its answers wait.
  if (decisions.of?.id !== batch && !(isEdited && read?.ok === false)) {
    const kept = isEdited && decisions.of && found ? carriedOver(decisions.choices, decisions.of, found) : [];
    setDecisions({ of: found, choices: kept });
  }
  const { choices, keysAllowed = [], showsGaps = false } = decisions;
  const { scope = found?.scope ?? 'user', keepsOut, store = 'dotenv' } = destination;
  const request = batch === undefined ? undefined : { batch, choices, scope, showSecrets, [store]: keepsOut };

  // biome-ignore lint/correctness/useExhaustiveDependencies: the request counts by value.
  useEffect(() => {
    if (!request) return setPreview(null);
    let isCurrent = true;
    void client.call('import.preview', request).then((reply) => isCurrent && setPreview(reply));
    return () => {
      isCurrent = false;
    };
  }, [JSON.stringify(request)]);

  function change(choice: Choice): void {
    setDecisions((now) => (now.of?.id === batch ? { ...now, choices: withChoice(now.choices, choice) } : now));
  }

  function allowKey(id: number, isAllowed: boolean): void {
    const others = keysAllowed.filter((other) => other !== id);
    setDecisions((now) => ({ ...now, keysAllowed: isAllowed ? [...others, id] : others }));
  }

  /** Only a try tells whether an SSE server has a direct address. The user then confirms what was found. */
  async function findConnection(batch: number, id: number): Promise<void> {
    const reply = await client.call('import.connection', { batch, choices, id });
    if (reply.ok) change({ id, answers: { [CONNECTION]: reply.value } });
    else setPreview(reply);
  }

  async function gather(): Promise<Newcomer[]> {
    const reply = request && (await client.call('import.preview', request));
    if (!request || !reply) return [];
    flushSync(() => {
      setPreview(reply);
      setDecisions((now) => ({ ...now, showsGaps: true }));
    });
    const now = reply.ok ? reply.value : [];
    const undecided = now.filter((one) => isHeldUp(one) && one.unanswered.join() === CONNECTION);
    await Promise.all(undecided.map(({ id }) => findConnection(request.batch, id)));
    if (now.some((one) => isHeldUp(one) || (leavesKey(one) && !keysAllowed.includes(one.id)))) return [];
    return now
      .filter(({ status }) => status === 'ready')
      .map(({ id, name, notes }) => ({
        name,
        start: notes.some(({ key }) => key === 'import.note.off')
          ? undefined
          : () => client.call('import.try', { batch: request.batch, choices, id }),
      }));
  }

  const candidates = request && preview?.ok ? preview.value : [];
  const chosen = candidates.filter((one) => one.status === 'ready' || isHeldUp(one));
  const addition: Addition | undefined = request && {
    command: 'import.apply',
    input: { batch: request.batch, choices },
    scope,
    count: chosen.length,
    holdsSecret: chosen.some(({ holdsSecret }) => holdsSecret),
    draft: chosen.some(isHeldUp) ? chosen.map(({ toml }) => toml).join('\n\n') : undefined,
    gather,
  };
  return {
    choices,
    candidates,
    problem: [read, preview].find((reply) => reply?.ok === false)?.problem,
    unread: found?.problems ?? [],
    addition: chosen.length > 0 ? addition : undefined,
    // The keychain serves only the user's own config.
    store: keepsOut ? (scope === 'user' ? store : 'dotenv') : undefined,
    showsGaps,
    showSecrets,
    keysAllowed,
    setShowSecrets,
    allowKey,
    change,
  };
}
