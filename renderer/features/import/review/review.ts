import { useEffect, useState } from 'react';
import type { Choice } from '../../../../electron/core/contract/commands/import.ts';
import type { Reply } from '../../../../electron/core/contract/commands/index.ts';
import type { ChosenStore } from '../../../../electron/core/contract/commands/secrets.ts';
import type { Batch, Candidate } from '../../../../electron/core/contract/import.ts';
import type { Problem } from '../../../../electron/core/contract/problem.ts';
import { client } from '../../../store/client.ts';
import { useStoreChoice } from '../../secrets/store-choice.tsx';

/** A batch, what the user has said about it, and what the core would make of that. */
export type Review = {
  readonly batch?: number;
  readonly choices: Choice[];
  readonly candidates: readonly Candidate[];
  /** The one whose details are shown. */
  readonly current?: Candidate;
  /** Why the batch could not be read or previewed. */
  readonly problem?: Problem;
  readonly showSecrets: boolean;
  /** Whether secrets go to `store` instead of the config. */
  readonly keepsOut: boolean;
  readonly store: ChosenStore;
  setShowSecrets(shown: boolean): void;
  setKeepsOut(keepsOut: boolean): void;
  show(id: number): void;
  change(choice: Choice): void;
};

type Decisions = { readonly batch?: number; readonly choices: Choice[]; readonly shown?: number };

export function useReview(read: Reply<Batch> | null): Review {
  const batch = read?.ok ? read.value.id : undefined;
  const [decisions, setDecisions] = useState<Decisions>({ batch, choices: [] });
  const [showSecrets, setShowSecrets] = useState(false);
  const [keepsOut, setKeepsOut] = useState(true);
  const { store = 'dotenv' } = useStoreChoice();
  const [preview, setPreview] = useState<Reply<Candidate[]> | null>(null);
  if (decisions.batch !== batch) setDecisions({ batch, choices: [] });
  const { choices } = decisions;

  useEffect(() => {
    if (batch === undefined) return setPreview(null);
    let isCurrent = true;
    void client
      .call('import.preview', { batch, choices, showSecrets, [store]: keepsOut })
      .then((reply) => isCurrent && setPreview(reply));
    return () => {
      isCurrent = false;
    };
  }, [batch, choices, showSecrets, keepsOut, store]);

  const candidates = batch !== undefined && preview?.ok ? preview.value : [];
  const failed = [read, preview].find((reply) => reply?.ok === false);
  return {
    batch,
    choices,
    candidates,
    current: candidates[decisions.shown ?? 0],
    problem: failed?.problem,
    showSecrets,
    keepsOut,
    store,
    setShowSecrets,
    setKeepsOut,
    show: (shown) => setDecisions((now) => ({ ...now, shown })),
    change: (choice) =>
      setDecisions((now) => {
        const earlier = now.choices.find(({ id }) => id === choice.id);
        const merged = { ...earlier, ...choice, answers: { ...earlier?.answers, ...choice.answers } };
        return { ...now, shown: choice.id, choices: [...now.choices.filter((other) => other !== earlier), merged] };
      }),
  };
}
