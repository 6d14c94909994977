import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../../electron/core/contract/activity.ts';
import type { Scratch } from '../../support/scratch.ts';

/** Records that the real Codex wrote, with their long texts taken out. */
const samples = readFileSync(join(import.meta.dirname, '../../fixtures/activity/records.jsonl'), 'utf8');
const [meta, turn, call, output] = samples
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const line = (sample, at: number, payload: object) =>
  `${JSON.stringify({ ...sample, timestamp: new Date(at).toISOString(), payload: { ...sample.payload, ...payload } })}\n`;

export const daysAgo = (days: number) => Date.now() - days * DAY_MS;
const metaLine = (cwd: string, at: number, rest = {}) => line(meta, at, { cwd, ...rest });
export const turnLine = (cwd: string, at: number) => line(turn, at, { cwd });
export const outputLine = (call_id: string, at: number, text: string) =>
  line(output, at, { call_id, output: [{ type: 'input_text', text }] });

export function callLine(server: string, tool: string, options = {}) {
  const {
    at = Date.now(),
    tokens = 2,
    ms = 5,
    error,
    id = `call_${randomUUID()}`,
    text = 'word'.repeat(tokens),
  } = options;
  const result = { content: [{ type: 'text', text: error ?? text }], ...(error && { isError: true }) };
  const duration = { secs: Math.floor(ms / 1000), nanos: (ms % 1000) * 1e6 };
  const item = { ...call.payload.item, id, server, tool, status: error ? 'failed' : 'completed', result, duration };
  return line(call, at, { item, started_at_ms: at - ms, completed_at_ms: at });
}

/** Writes a thread that began at this time in this folder, and returns its file. */
export function writeThread(user: Scratch, lines: string[], { at = Date.now(), cwd = user.home, ...rest } = {}) {
  const day = new Date(at).toISOString().slice(0, 10);
  const file = join(user.codexHome, 'sessions', ...day.split('-'), `rollout-${day}T00-00-00-${randomUUID()}.jsonl`);
  return user.write(file, [metaLine(cwd, at, rest), turnLine(cwd, at), ...lines].join(''));
}
