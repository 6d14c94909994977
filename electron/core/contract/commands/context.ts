import type { Cost } from '../tools.ts';
import { returns, server } from './inputs.ts';

export type ServerContext = {
  readonly name: string;
  readonly enabled: boolean;
  /** For a server that is off, what it would cost. Null until it has started once. */
  readonly cost: Cost | null;
};

export type ToolContext = { readonly name: string; readonly enabled: boolean; readonly cost: Cost };

/** Tools that each of these servers offers the model under the same name. */
export type Overlap = { readonly servers: readonly string[]; readonly tools: readonly string[] };

export type ContextOverview = {
  readonly model: string;
  /** Of the servers that are on and counted. */
  readonly total: Cost;
  /** The costliest first. */
  readonly servers: readonly ServerContext[];
  readonly overlaps: readonly Overlap[];
};

export const contextCommands = {
  /** Starts nothing: it counts what each server offered when it last started. */
  'context.overview': returns<ContextOverview>()({}),
  /** The costliest first. */
  'context.tools': returns<ToolContext[]>()({ server }),
};
