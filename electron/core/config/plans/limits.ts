import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Server } from '../server.ts';
import type { Plan } from '../writing/plan.ts';

const MAX_LIMIT = 1_000_000;

/** Reads a limit as people type one. Groups must be of three digits, so `6,5` and `6.000` are never guessed at. */
export function parseLimit(typed: string): number | null {
  const text = typed.trim();
  if (text === '') return null;
  const limit = /^\d+$|^\d{1,3}(?:[\s,_]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  return limit >= 1 && limit <= MAX_LIMIT ? limit : refuse('bad-limit', { typed: text.slice(0, 40), max: MAX_LIMIT });
}

export function planLimit({ name: server, layer }: Server, tool: string, limit: number | null): Plan {
  const path = ['mcp_servers', server, 'tools', tool, 'output_token_limit'];
  return limit === null
    ? {
        change: phrase('change.limit-removed', { server, tool }),
        rewrites: [{ file: layer.file, edits: [{ op: 'remove', path }] }],
      }
    : {
        change: phrase('change.limit-set', { server, tool, limit }),
        rewrites: [{ file: layer.file, edits: [{ op: 'set', path, value: BigInt(limit) }] }],
      };
}
