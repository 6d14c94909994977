import { type Evidence, type Problem, ProblemError, problem } from '../contract/problem.ts';
import { settlesWithin } from '../system/deadline.ts';
import { maskArgs } from '../system/mask-words.ts';
import { type Command, ProcessTree } from '../system/process-tree.ts';
import { describeExit, located, obstacleTo } from './launch-problems.ts';
import { READ_LENGTH, type ServerLog } from './log.ts';
import { readLines, whileUtf8, withLineFeeds } from './streams.ts';

type OutputOptions = {
  /** Of a longer line on stdout, only this many bytes are passed on. */
  readonly lineLimit: number;
  onStdout(line: Buffer, fullLength: number): void;
  /** With this, stderr is closed after a line that is not UTF-8, as Codex closes it. */
  onBinaryStderr?(): void;
  /** The first process has ended with an error or by a signal. A child of it may still serve. */
  onFailedExit(cause: Problem): void;
  /** May come more than once. The first cause counts. */
  onEnd(cause: Problem): void;
};

export type ServerProcess = {
  readonly tree: ProcessTree;
  /** The end of what it has written to stderr. */
  lastWords(): Pick<Evidence, 'stderr'>;
};

const STDERR_LINES = 20;
/** The exit, the end of stdout and the last words on stderr arrive in any order. */
const SETTLE_MS = 250;

function launchTree(launch: Command, log: ServerLog): ProcessTree {
  try {
    const obstacle = obstacleTo(launch);
    if (obstacle) throw new ProblemError(obstacle);
    return new ProcessTree(located(launch));
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError(describeExit({ error: error as Error }, launch, 0));
  } finally {
    log.add('launch', maskArgs([launch.command, ...launch.args]).join(' '));
  }
}

/** Launches a STDIO server, reads its lines, and tells when and why it has ended. */
export function launchServer(launch: Command, log: ServerLog, options: OutputOptions): ServerProcess {
  const { lineLimit, onStdout, onBinaryStderr, onFailedExit, onEnd } = options;
  const tree = launchTree(launch, log);
  const launchedAt = performance.now();
  const stderr: string[] = [];
  const stdoutRead = readLines(tree.stdout, lineLimit, onStdout);
  const errors = onBinaryStderr ? whileUtf8(tree.stderr, onBinaryStderr) : tree.stderr;
  const stderrRead = readLines(withLineFeeds(errors), 4 * READ_LENGTH, (line) => {
    const text = line.toString();
    log.add('stderr', text);
    if (text.trim() && stderr.push(text) > STDERR_LINES) stderr.shift();
  });

  const exited = tree.exited.then((exit) => {
    const cause = log.cleanProblem(describeExit(exit, launch, Math.round(performance.now() - launchedAt)));
    if ('code' in exit && exit.code !== 0) onFailedExit(cause);
    return settlesWithin(Promise.all([stdoutRead, stderrRead]), SETTLE_MS).then(() => {
      log.add('exit', cause);
      return cause;
    });
  });
  // Codex heeds the streams and not the exit, since a wrapper may have handed them to the real server.
  tree.stdin.once('error', () => exited.then(onEnd));
  stdoutRead.then(async () =>
    onEnd((await settlesWithin(tree.exited, SETTLE_MS)) ? await exited : problem('output-closed')),
  );

  return { tree, lastWords: () => (stderr.length > 0 ? { stderr: stderr.map((line) => log.clean(line)) } : {}) };
}
