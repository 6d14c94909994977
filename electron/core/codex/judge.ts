import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { onLine, readSource } from '../config/source.ts';
import { maskText } from '../contract/mask.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { SINCE, supports } from '../contract/releases.ts';
import { type Codex, outputOf } from './program.ts';

/** Whether Codex loads its config. It has no answer if it could not be run, or said something else. */
export type Judgement =
  { readonly kind: 'loads' | 'no-answer' } | { readonly kind: 'rejects'; readonly problem: Problem };

const placeSchema = z.object({
  filePath: z.nullish(z.string()),
  line: z.nullish(z.number()),
  detail: z.nullish(z.string()),
});
const answerSchema = z.object({ error: z.optional(z.object({ message: z.string(), data: z.optional(placeSchema) })) });

/** Codex's commonest errors, by the kinds that the message has words for. Each may capture the names that it gives. */
const REASONS = {
  choice: /^unknown variant `[^`]*`, expected (?:one of )?(`.*?`)(?: in `.*)?$/s,
  text: /^invalid type: .*, expected (?:a|path) string/s,
  boolean: /^invalid type: .*, expected a boolean/s,
  number: /^invalid (?:type|value): .*, expected [iu](?:\d+|size)/s,
  list: /^invalid type: .*, expected a sequence/s,
  table: /^invalid type: .*, expected (?:a map|struct)/s,
  missing: /^missing field (`[^`]*`)/,
};

/** Without a line, only Codex's own words say which setting is meant. */
function readReason(reason: string, hasLine: boolean): { kind: string; names: string } {
  for (const [kind, pattern] of hasLine ? Object.entries(REASONS) : []) {
    const [found, names = ''] = pattern.exec(reason.trim()) ?? [];
    if (found) return { kind, names: names.replaceAll('` or `', ', ').replaceAll('`', '') };
  }
  return { kind: 'other', names: '' };
}

function rejection(message: string, file?: string | null, line?: number | null): Judgement {
  const reason = maskText(message.replace(`${file}:`, '').replace(/^\d+:\d+: /, ''));
  const cause = problem('codex-rejects', { reason, ...readReason(reason, Boolean(file && line)) });
  return { kind: 'rejects', problem: file ? onLine(cause, readSource(file), line ?? undefined) : cause };
}

async function askAppServer(codex: Codex, flags: readonly string[]): Promise<Judgement> {
  const { stdout } = await outputOf(codex, ['app-server', '--print-startup-config', ...flags]);
  const { error } = answerSchema.parse(JSON.parse(stdout));
  if (!error) return { kind: 'loads' };
  const { filePath, line, detail } = error.data ?? {};
  return rejection(detail ?? error.message, filePath, line);
}

/** Asking for a server that does not exist loads the config and, unlike `mcp list`, contacts nothing. */
async function askForServer(codex: Codex, flags: readonly string[]): Promise<Judgement> {
  const { stderr } = await outputOf(codex, [...flags, 'mcp', 'get', ' ']);
  if (stderr.includes('No MCP server named')) return { kind: 'loads' };
  const [, cause] = /failed to load.*\s+Caused by:\s+(?:\d+: )?(.+(?:\s+in `.+`)?)/.exec(stderr) ?? [];
  if (!cause) return { kind: 'no-answer' };
  const [, file, line] = /^(.+\.toml):(\d+):\d+: /.exec(cause) ?? [];
  return rejection(cause.replace(/\n\s*/, ' '), file, line ? Number(line) : undefined);
}

export async function judgeConfig(codex: Codex, profile?: string, flags: readonly string[] = []): Promise<Judgement> {
  // Codex would create its home, or refuse to run without it.
  if (!existsSync(codex.codexHome)) return { kind: 'no-answer' };
  // An app-server takes no profile.
  const judged =
    profile === undefined && supports(codex.version, SINCE.startupConfig)
      ? askAppServer(codex, flags).catch(() => askForServer(codex, flags))
      : askForServer(codex, profile === undefined ? flags : [`--profile=${profile}`, ...flags]);
  return judged.catch(() => ({ kind: 'no-answer' }));
}

/** What Codex would say once these folders are trusted. It only reads their files, and runs nothing of them. */
export function judgeIfTrusted(codex: Codex, folders: readonly string[]): Promise<Judgement> {
  const entries = folders.map((folder) => `${JSON.stringify(folder)}={trust_level="trusted"}`);
  return judgeConfig(codex, undefined, ['-c', `projects={${entries.join(',')}}`]);
}
