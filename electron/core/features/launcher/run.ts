import { type Problem, problem } from '../../contract/problem.ts';
import type { ServerLog } from '../../mcp/log.ts';
import { launchServer } from '../../mcp/server-process.ts';
import { settlesWithin } from '../../system/deadline.ts';
import type { ProcessTree } from '../../system/process-tree.ts';
import { BACKLOG_LIMIT } from './client.ts';
import { readFrame } from './frames.ts';
import { DISCOVER, LIST_TOOLS } from './reply-cache.ts';
import { Router, type RouterOptions } from './router.ts';
import type { LaunchRequest } from './session.ts';

type Options = Omit<RouterOptions, 'write'> & {
  /** After this long without an answer to a probe, a server is shown as silent. */
  readonly probeMs: number;
  onSilenceChange(): void;
  onFailedExit(): void;
  onEnd(cause: Problem): void;
};

/** No timer can wait much longer. */
export const LONGEST_WAIT_MS = 24 * 24 * 60 * 60_000;

/** One process of a copy. */
export class Run {
  readonly router: Router;
  readonly startedAt = performance.now();
  tree: ProcessTree | undefined;
  /** Resolves when it `isOpen`, having got the handshake that its clients have made already, or has failed. */
  opened = Promise.resolve();
  isOpen = false;
  isOver = false;
  isSilent = false;
  /** Resolves when the process has shown that it is alive, or has ended. */
  probing: Promise<void> | undefined;
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
    this.router = new Router({
      ...options,
      write: (line) => {
        // A server that has stopped reading is as good as crashed.
        if ((this.tree?.stdin.writableLength ?? 0) > BACKLOG_LIMIT) this.tree?.stdout.destroy();
        else this.tree?.stdin.write(`${line}\n`);
      },
    });
  }

  launch(request: LaunchRequest, log: ServerLog): void {
    // Node has no option for a child's umask.
    const ownUmask = process.umask(request.umask);
    try {
      const { tree, lastWords } = launchServer(request, log, {
        lineLimit: BACKLOG_LIMIT,
        onStdout: (line) => {
          const frame = !this.isOver && readFrame(line.toString());
          if (!frame) return;
          this.#setSilent(false);
          this.router.fromServer(frame);
        },
        onFailedExit: this.#options.onFailedExit,
        onEnd: (cause) => this.#end({ ...cause, evidence: { ...lastWords(), ...cause.evidence } }),
      });
      this.tree = tree;
    } finally {
      process.umask(ownUmask);
    }
  }

  probe(): void {
    this.probing ??= this.#awaitAnswer().finally(() => {
      this.probing = undefined;
    });
  }

  /**
   * A silent server may be busy, and holds its clients' state. So it counts as stuck only after the longest time that a
   * call may take. Modern servers have no `ping` and some others ignore it, but every one answers for its tools.
   */
  async #awaitAnswer(): Promise<void> {
    const { probeMs, longestCallMs } = this.#options;
    const pinged = this.router.probe(DISCOVER);
    if (await settlesWithin(pinged, probeMs)) return;
    this.#setSilent(true);
    const answered = Promise.race([pinged, this.router.probe(LIST_TOOLS)]);
    await settlesWithin(answered, Math.min(longestCallMs(), LONGEST_WAIT_MS));
    if (this.isSilent) this.#end(problem('shared-stuck'));
  }

  #setSilent(isSilent: boolean): void {
    if (isSilent === this.isSilent) return;
    this.isSilent = isSilent;
    this.#options.onSilenceChange();
  }

  #end(cause: Problem): void {
    if (!this.isOver) this.#options.onEnd(cause);
  }
}
