import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import { returns, scoped, server } from './inputs.ts';

/** A unified diff of one part of a tool, with invisible characters spelled out. */
export type PartDiff = {
  readonly part: 'title' | 'description' | 'hints' | 'schema' | 'output';
  readonly lines: readonly string[];
};

export type ToolChange = {
  readonly name: string;
  readonly kind: 'added' | 'changed' | 'removed';
  readonly diffs: readonly PartDiff[];
  /** The tool's own switch. */
  readonly enabled: boolean;
  /** The server says that it may destroy things. */
  readonly destructive: boolean;
  /** It is on, and Codex would run it without approval. */
  readonly unattended: boolean;
  /** Under the approval policy, a mode exists that makes Codex ask. */
  readonly canAsk: boolean;
};

/** How what a server offers differs from what the user last accepted. */
export type ServerChanges = {
  readonly server: string;
  /** Names what was compared, so that nothing is accepted unseen. */
  readonly revision: string;
  readonly tools: readonly ToolChange[];
  readonly instructions: readonly string[] | null;
};

/** For each server that has any, how many changes wait to be accepted. */
export type PendingCounts = readonly (readonly [server: string, count: number])[];

export type PinOffer = {
  readonly package: string;
  /** The versions on this machine that its command may be running. Only a single one is an answer. */
  readonly installed: readonly string[];
};

export const changesCommands = {
  /** A snapshot follows each change of these. */
  'changes.pending': returns<PendingCounts>()({}),
  /** Starts nothing. Without a server, it looks at all. Those without changes are left out. */
  'changes.list': returns<ServerChanges[]>()({ server: z.optional(server) }),
  'changes.accept': returns<void>()({ server, revision: z.string() }),
  'changes.package': returns<PinOffer>()({ server }),
  /** Without a version, the one that is installed. */
  'changes.pin': returns<Outcome>()({ server, version: z.optional(z.string()), ...scoped }),
};
