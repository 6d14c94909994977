import * as z from 'zod/mini';
import type {
  Instructions,
  Listing,
  Piece,
  Prompt,
  Resource,
  RunReport,
  ToolForm,
  TraceLine,
  Weight,
  WholeResult,
} from '../test-calls.ts';
import { flag, name, returns, server, tool } from './inputs.ts';

/** The caller names a run, so that it can follow and cancel it before the reply is in. */
const run = z.string();
const args = z.record(z.string(), z.unknown());
/** A block by its position, the whole result as JSON, or what the model would receive. */
const part = z.union([z.int(), z.enum(['json', 'model'])]);

/** A tool that Codex would not just run is refused with `call-asks` or `call-refused`, unless it is `approved`. */
const order = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('tool'), name, args, approved: flag }),
  z.strictObject({ kind: z.literal('prompt'), name, args }),
  z.strictObject({ kind: z.literal('resource'), uri: z.string() }),
]);
const answer = z.strictObject({ action: z.enum(['accept', 'decline', 'cancel']), content: z.optional(args) });

export type Order = z.infer<typeof order>;
export type Answer = z.infer<typeof answer>;
export type Part = z.infer<typeof part>;

export const testCallsCommands = {
  /** From the last catalogue. It starts nothing. */
  'test-calls.form': returns<ToolForm>()({ server, tool }),
  /** Starts the server if needed. The result is kept under the run's name until it is ended or pushed out. */
  'test-calls.run': returns<RunReport>()({ run, server, order }),
  /** An answer that the question's schema rules out is refused, and the question stays open. */
  'test-calls.answer': returns<void>()({ run, question: z.int(), answer }),
  /** Cancels a run that is under way, and forgets its result. */
  'test-calls.end': returns<void>()({ run }),
  /** A page is as much as can be laid out at once. With `bulk` it is as much as can be sent at once. */
  'test-calls.piece': returns<Piece>()({ run, part, page: z.int().check(z.gte(0)), bulk: flag, showSecrets: flag }),
  'test-calls.whole': returns<WholeResult>()({ run, showSecrets: flag }),
  /** By the config as it is now. */
  'test-calls.weigh': returns<Weight>()({ run }),

  'test-calls.resources': returns<Listing<Resource>>()({ server, start: flag }),
  'test-calls.prompts': returns<Listing<Prompt>>()({ server, start: flag }),
  /** Null while the server has never been started. */
  'test-calls.instructions': returns<Instructions | null>()({ server, start: flag }),

  /** The kept lines whose id is above `after`. */
  'test-calls.log': returns<TraceLine[]>()({ server, after: z.optional(z.number()) }),
  /** A protocol message as JSON, shortened and masked. Null when its line is no longer kept. */
  'test-calls.payload': returns<string | null>()({ server, line: z.int(), compact: flag }),
};
