import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import { flag, name, returns, scoped, writing } from './inputs.ts';

export type SetSummary = {
  readonly name: string;
  /** Of the servers that it knows. */
  readonly on: number;
  readonly total: number;
  /** How many switches applying it would move. Null while Codex cannot load its config. */
  readonly drift: number | null;
  /** The name that its profile gets, unless another is given. */
  readonly profile: string;
};

export type SetList = {
  readonly sets: readonly SetSummary[];
  /** The set that was last applied or saved, unless the switches have left it for another one exactly. */
  readonly current: string | null;
};

/** A switch that is not as the set has it. `enabled` is the set's side. */
export type Difference = { readonly server: string; readonly tool: string | null; readonly enabled: boolean };

export type SetDrift = {
  readonly differences: readonly Difference[];
  /** What the set does not know, and what it names that is gone. */
  readonly notes: readonly Problem[];
};

export const setsCommands = {
  'sets.list': returns<SetList>()({}),
  'sets.drift': returns<SetDrift>()({ name }),
  /** Saves the switches in view. Its outcome comes as an event. */
  'sets.save': returns<SetSummary>()({ name, replace: flag }),
  'sets.apply': returns<Outcome>()({ name, ...scoped }),
  'sets.rename': returns<Outcome>()({ name, to: name }),
  'sets.remove': returns<Outcome>()({ name }),
  'sets.profile': returns<Outcome>()({ name, profile: z.optional(z.string()), ...writing }),
};
