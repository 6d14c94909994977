import * as z from 'zod/mini';
import { type Batch, type Candidate, type Exported, exportFormats, type Note, otherClients } from '../import.ts';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import type { Json, TrialReport } from '../reports.ts';
import { flag, name, returns, scoped, server } from './inputs.ts';

/** What the user has said about one candidate. A null answer has Codex read the question's variable. */
const choice = z.strictObject({
  id: z.number(),
  wanted: flag,
  name: z.optional(name),
  answers: z.optional(z.record(z.string(), z.nullable(z.string()))),
});
const chosen = { batch: z.number(), choices: z.optional(z.array(choice)) };

export type Choice = z.infer<typeof choice>;

/** Only `import.try` and `import.connection` start or contact a server, and only `import.apply` writes. */
export const importCommands = {
  /** Reads the files of the other clients, or of one, for the user and for the project in view. */
  'import.find': returns<Batch>()({ client: z.optional(z.enum(otherClients)) }),
  /** How many servers of each other app Codex does not have yet. */
  'import.lacking': returns<Batch['clients']>()({}),
  'import.file': returns<Batch>()({ file: z.string() }),
  /** `file` is the name of the file that the text came from. */
  'import.text': returns<Batch>()({ text: z.string(), file: z.optional(z.string()) }),
  /** The settings of a text that holds one server and leaves nothing to ask. A single line is known to be a command. */
  'import.one': returns<{ settings: Record<string, Json>; notes: readonly Note[]; problems: readonly Problem[] }>()({
    text: z.string(),
  }),
  /** With `dotenv` or `keychain`, as they are written by an `import.apply` that has it among `confirmed`. */
  'import.preview': returns<Candidate[]>()({
    ...chosen,
    scope: scoped.scope,
    showSecrets: flag,
    dotenv: flag,
    keychain: flag,
  }),
  /** Starts one candidate without saving it, and stops it again. */
  'import.try': returns<TrialReport>()({ ...chosen, id: z.number() }),
  /** Finds the answer to an SSE server's question of how to connect. It starts no bridge. */
  'import.connection': returns<string>()({ ...chosen, id: z.number() }),
  /** Adds the candidates that are ready, as one edit. */
  'import.apply': returns<Outcome>()({ ...chosen, ...scoped }),
  /** Without names, every server that does not come with a plugin. `released` are ids of withheld values. */
  'import.export': returns<Exported>()({
    servers: z.optional(z.array(server)),
    format: z.enum(exportFormats),
    released: z.optional(z.array(z.string())),
  }),
};
