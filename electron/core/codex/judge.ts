import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { onLine, readSource } from '../config/source.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { maskText } from '../secrets.ts';
import { type Codex, spawnCodex } from './program.ts';

/** Whether Codex loads its config. It has no answer if it is too old for the question, or could not be run. */
export type Judgement =
  { readonly kind: 'loads' | 'no-answer' } | { readonly kind: 'rejects'; readonly problem: Problem };

const placeSchema = z.object({
  filePath: z.nullish(z.string()),
  line: z.nullish(z.number()),
  detail: z.nullish(z.string()),
});
const answerSchema = z.object({ error: z.optional(z.object({ message: z.string(), data: z.optional(placeSchema) })) });

export async function judgeConfig(codex: Codex): Promise<Judgement> {
  // Codex would create its home, or refuse to run without it.
  if (!existsSync(codex.codexHome)) return { kind: 'no-answer' };
  try {
    const child = spawnCodex(codex, ['app-server', '--print-startup-config']);
    child.stdin.end();
    child.stderr.resume();
    const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
    const { error } = answerSchema.parse(JSON.parse(output));
    if (!error) return { kind: 'loads' };
    const { filePath, line, detail } = error.data ?? {};
    const reason = maskText((detail ?? error.message).replace(`${filePath}:`, '').replace(/^\d+:\d+: /, ''));
    const cause = problem('codex-rejects', { reason });
    return { kind: 'rejects', problem: filePath ? onLine(cause, readSource(filePath), line ?? undefined) : cause };
  } catch {
    return { kind: 'no-answer' };
  }
}
