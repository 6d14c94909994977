import { stringifyExact } from '../contract/exact-json.ts';
import { type Evidence, type Problem, problem } from '../contract/problem.ts';
import { SINCE, supports } from '../contract/releases.ts';
import type { Command } from '../system/process-tree.ts';
import type { Launch } from './launch.ts';
import { READ_LENGTH } from './log.ts';
import { readMessage } from './message.ts';
import type { Observations } from './observations.ts';
import type { Transport, TransportEvents } from './peer.ts';
import { launchServer } from './server-process.ts';

const MIB = 1024 * 1024;
/** Codex drops a longer line. */
const LINE_LIMIT = 16 * MIB;
/** On the modern protocol Codex hangs up on a longer line. */
const MODERN_LINE_LIMIT = 8 * MIB;
const BOM = Buffer.from('\ufeff');
const GARBLINGS = [
  ['bom', /^\ufeff\{/],
  ['content-length', /^content-length: *\d+\s*$/i],
  ['multi-line', /^\s+"jsonrpc": *"2\.0",?\s*$/],
  ['prefixed', /^[^{]+\{.*"(?:jsonrpc|result|error)": ?["{]/],
] as const;

function garblingOf(text: string): NonNullable<Observations['garbled']>['how'] | undefined {
  return GARBLINGS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** Launches a server and exchanges lines of JSON with it. */
export function openStdio(
  launch: Command,
  { log, timings, seen, codexVersion }: Launch,
  events: TransportEvents,
): Transport {
  let strayOutput: string | undefined;
  // Codex reads by the modern protocol's rules until it falls back to `initialize`.
  let isModern = true;
  let discoveryId: string | undefined;
  let failedExit: Problem | undefined;

  function evidence(): Evidence {
    return {
      ...lastWords(),
      ...(strayOutput && { excerpt: log.clean(strayOutput) }),
    };
  }

  function end(cause: Problem): void {
    events.onEnd({ ...cause, evidence: { ...evidence(), ...cause.evidence } });
  }

  function onStdout(line: Buffer, length: number): void {
    const limit = isModern ? MODERN_LINE_LIMIT : LINE_LIMIT;
    if (length > limit) {
      const tooLarge = problem('message-too-large', { mebibytes: limit / MIB });
      log.add('note', tooLarge);
      if (isModern) end(tooLarge);
      else seen.droppedLineMib = limit / MIB;
      return;
    }
    const isMarked = !isModern && line.subarray(0, BOM.length).equals(BOM);
    const { message, flaw, isReply } = readMessage(isMarked ? line.subarray(BOM.length) : line);
    if (message && !message.method && String(message.id) === discoveryId) seen.answeredDiscovery = true;
    if (message) {
      failedExit = undefined;
      events.onMessage(message);
      return;
    }
    const text = line.toString('utf8', 0, 4 * READ_LENGTH);
    // Codex ends a line only at a line feed, but a reader of the log also at a carriage return.
    for (const printed of text.split(/\r(?!$)/)) log.add('stdout', printed);
    if (flaw && isReply) {
      log.add('note', flaw);
      seen.unreadableReply = flaw;
    }
    if (text.trim()) strayOutput = text;
    const how = !seen.garbled && garblingOf(text);
    if (how) seen.garbled = { how, line: log.clean(text) };
    if (codexVersion && !supports(codexVersion, SINCE.strayLines))
      end(problem('stdout-fatal', { version: codexVersion, since: SINCE.strayLines }));
  }

  function onBinaryStderr(): void {
    seen.binaryStderr = true;
  }

  const { tree, lastWords } = launchServer(launch, log, {
    lineLimit: LINE_LIMIT,
    onStdout,
    onBinaryStderr,
    onFailedExit(cause) {
      failedExit = cause;
    },
    onEnd: end,
  });

  return {
    pid: tree.pid,
    async send(message) {
      if (message.method === 'initialize') isModern = false;
      if (message.method === 'server/discover') discoveryId = String(message.id);
      // A server that asks without ever reading must not fill our memory with answers.
      if (message.method === undefined && tree.stdin.writableLength > MIB) return;
      tree.stdin.write(`${stringifyExact({ jsonrpc: '2.0', ...message })}\n`);
    },
    evidence,
    failedExit: () => failedExit,
    close: () => tree.stop(timings),
  };
}
