import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { onLine, readSource } from '../config/source.ts';
import { maskText } from '../contract/mask.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { type Codex, outputOf } from './program.ts';

/** Whether Codex loads its config. It has no answer if it is too old for the question, or could not be run. */
export type Judgement =
  { readonly kind: 'loads' | 'no-answer' } | { readonly kind: 'rejects'; readonly problem: Problem };

const placeSchema = z.object({
  filePath: z.nullish(z.string()),
  line: z.nullish(z.number()),
  detail: z.nullish(z.string()),
});
const answerSchema = z.object({ error: z.optional(z.object({ message: z.string(), data: z.optional(placeSchema) })) });

async function judgeWithoutProfile(codex: Codex, flags: readonly string[]): Promise<Judgement> {
  const { stdout } = await outputOf(codex, ['app-server', '--print-startup-config', ...flags]);
  const { error } = answerSchema.parse(JSON.parse(stdout));
  if (!error) return { kind: 'loads' };
  const { filePath, line, detail } = error.data ?? {};
  const reason = maskText((detail ?? error.message).replace(`${filePath}:`, '').replace(/^\d+:\d+: /, ''));
  const cause = problem('codex-rejects', { reason });
  return { kind: 'rejects', problem: filePath ? onLine(cause, readSource(filePath), line ?? undefined) : cause };
}

/** An app-server takes no profile. Asking for a server that does not exist loads the config and contacts nothing. */
async function judgeWithProfile(codex: Codex, profile: string): Promise<Judgement> {
  const { stderr } = await outputOf(codex, [`--profile=${profile}`, 'mcp', 'get', ' ']);
  if (stderr.includes('No MCP server named')) return { kind: 'loads' };
  const [, cause] = /failed to load.*\s+Caused by:\s+(?:\d+: )?(.+)/.exec(stderr) ?? [];
  return cause
    ? { kind: 'rejects', problem: problem('codex-rejects', { reason: maskText(cause) }) }
    : { kind: 'no-answer' };
}

export async function judgeConfig(codex: Codex, profile?: string, flags: readonly string[] = []): Promise<Judgement> {
  // Codex would create its home, or refuse to run without it.
  if (!existsSync(codex.codexHome)) return { kind: 'no-answer' };
  const judged = profile === undefined ? judgeWithoutProfile(codex, flags) : judgeWithProfile(codex, profile);
  return judged.catch(() => ({ kind: 'no-answer' }));
}

/** What Codex would say once these folders are trusted. It only reads their files, and runs nothing of them. */
export function judgeIfTrusted(codex: Codex, folders: readonly string[]): Promise<Judgement> {
  const entries = folders.map((folder) => `${JSON.stringify(folder)}={trust_level="trusted"}`);
  return judgeConfig(codex, undefined, ['-c', `projects={${entries.join(',')}}`]);
}
