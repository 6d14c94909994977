import * as z from 'zod/mini';
import { returns, server } from './inputs.ts';

/** What the servers that could start instantly cost each new Codex, as Patchbay's own checks measured it. */
export type StartCost = {
  readonly servers: readonly string[];
  /** They start side by side, so this is the slowest one's time. */
  readonly waitMs: number;
  /** Null unless each of them has been measured while it ran. */
  readonly memoryBytes: number | null;
};

/** A piece of advice. That about one server follows it through a rename or a move. */
const topic = { advice: z.string(), server: z.optional(server) };

export type Topic = z.infer<z.ZodMiniObject<typeof topic>>;

export const overviewCommands = {
  /** Null if no server would gain. It starts nothing. */
  'overview.startCost': returns<StartCost | null>()({}),
  'overview.dismissed': returns<Topic[]>()({}),
  'overview.dismiss': returns<void>()({ ...topic, dismissed: z.boolean() }),
};
