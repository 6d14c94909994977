import { isUtf8 } from 'node:buffer';
import { type Evidence, type Problem, ProblemError, problem } from '../contract/problem.ts';
import { maskArgs } from '../secrets.ts';
import type { Launch } from './connection.ts';
import { settlesWithin } from './deadline.ts';
import { describeExit, obstacleTo } from './launch-problems.ts';
import { READ_LENGTH } from './log.ts';
import type { Observations } from './observations.ts';
import { parseMessage, type Transport, type TransportEvents } from './peer.ts';
import { type Command, ProcessTree } from './process-tree.ts';
import { readLines } from './streams.ts';

const MIB = 1024 * 1024;
/** Codex drops a longer line. */
const LINE_LIMIT = 16 * MIB;
/** On the modern protocol Codex hangs up on a longer line. */
const MODERN_LINE_LIMIT = 8 * MIB;
const STDERR_LINES = 20;
/** The exit, the end of stdout and the last words on stderr arrive in any order. */
const SETTLE_MS = 250;
const GARBLINGS = [
  ['bom', /^\ufeff\{/],
  ['content-length', /^content-length: *\d+\s*$/i],
  ['multi-line', /^\s+"jsonrpc": *"2\.0",?\s*$/],
  ['prefixed', /^[^{]+\{.*"(?:jsonrpc|result|error)": ?["{]/],
] as const;

function garblingOf(text: string): NonNullable<Observations['garbled']>['how'] | undefined {
  return GARBLINGS.find(([, pattern]) => pattern.test(text))?.[0];
}

function launchTree(launch: Command): ProcessTree {
  const obstacle = obstacleTo(launch);
  if (obstacle) throw new ProblemError(obstacle);
  try {
    return new ProcessTree(launch);
  } catch (error) {
    throw new ProblemError(describeExit({ error: error as Error }, launch, 0));
  }
}

/** Launches a server and exchanges lines of JSON with it. */
export function openStdio(launch: Command, { log, timings, seen }: Launch, events: TransportEvents): Transport {
  log.add('launch', maskArgs([launch.command, ...launch.args]).join(' '));
  const launchedAt = performance.now();
  const tree = launchTree(launch);
  const stderr: string[] = [];
  let strayOutput: string | undefined;
  // Codex reads by the modern protocol's rules until it falls back to `initialize`.
  let isModern = true;
  let discoveryId: string | undefined;

  function evidence(): Evidence {
    return {
      ...(stderr.length > 0 && { stderr: stderr.map((line) => log.clean(line)) }),
      ...(strayOutput && { excerpt: log.clean(strayOutput) }),
    };
  }

  function end(cause: Problem): void {
    events.onEnd({ ...cause, evidence: { ...evidence(), ...cause.evidence } });
  }

  const stderrRead = readLines(tree.stderr, 4 * READ_LENGTH, (line, length) => {
    if (length === line.length && !isUtf8(line)) seen.binaryStderr = true;
    const text = line.toString();
    log.add('stderr', text);
    if (text.trim() && stderr.push(text) > STDERR_LINES) stderr.shift();
  });

  const stdoutRead = readLines(tree.stdout, LINE_LIMIT, (line, length) => {
    const limit = isModern ? MODERN_LINE_LIMIT : LINE_LIMIT;
    if (length > limit) {
      const tooLarge = problem('message-too-large', { mebibytes: limit / MIB });
      log.add('note', tooLarge);
      if (isModern) end(tooLarge);
      else seen.droppedLineMib = limit / MIB;
      return;
    }
    const message = parseMessage(isModern ? line.toString() : line.toString().replace(/^\ufeff/, ''));
    if (message && !message.method && String(message.id) === discoveryId) seen.answeredDiscovery = true;
    if (message) return events.onMessage(message);
    const text = line.toString('utf8', 0, 4 * READ_LENGTH);
    log.add('stdout', text);
    if (text.trim()) strayOutput = text;
    const how = !seen.garbled && garblingOf(text);
    if (how) seen.garbled = { how, line: log.clean(text) };
  });

  const exited = tree.exited.then((exit) => {
    const cause = log.cleanProblem(describeExit(exit, launch, Math.round(performance.now() - launchedAt)));
    return settlesWithin(Promise.all([stdoutRead, stderrRead]), SETTLE_MS).then(() => {
      log.add('exit', cause);
      return cause;
    });
  });
  // A launcher that exits with success while stdout stays open has handed over to the real server.
  exited.then((cause) => cause.evidence?.exitCode === 0 || end(cause));
  stdoutRead.then(async () =>
    end((await settlesWithin(tree.exited, SETTLE_MS)) ? await exited : problem('output-closed')),
  );

  return {
    async send(message) {
      if (message.method === 'initialize') isModern = false;
      if (message.method === 'server/discover') discoveryId = String(message.id);
      // A server that asks without ever reading must not fill our memory with answers.
      if (message.method === undefined && tree.stdin.writableLength > MIB) return;
      tree.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    },
    evidence,
    close: () => tree.stop(timings),
  };
}
