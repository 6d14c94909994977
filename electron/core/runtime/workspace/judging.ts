import type { Judgement } from '../../codex/judge.ts';
import type { Codex } from '../../codex/program.ts';
import type { Config } from '../../config/load.ts';
import { isPastLimit } from '../../config/source.ts';
import { MAX_PROBLEMS } from '../../config/validate.ts';
import { stampOf } from '../../config/writing/replace.ts';
import type { Problem } from '../../contract/problem.ts';
import { lazy } from '../../system/lazy.ts';
import { type Answer, NO_ANSWER } from './judged-config.ts';

/** Asks Codex whether it loads the config. It knows of faults outside MCP, which Patchbay does not. */
export type Judging = {
  answer(): Answer | undefined;
  ask(): Promise<void>;
  /** What Codex says of the config, without asking it a second time. */
  judgement(): Promise<Judgement>;
  /** Another home, project or profile has come into view. */
  forget(): void;
  close(): void;
};

type Options = {
  config(): Config;
  codex(): Promise<Codex | null>;
  /** Takes up a change of the files that has not been reported yet. */
  catchUp(): void;
  /** The specific causes for which a config does not load. */
  explain(config: Config, rejection: Problem | undefined): Promise<readonly Problem[]>;
  onAnswer(answer: Answer): Promise<void>;
};

/** Tells of an edit even if it was undone again. */
function stampsOf({ sources }: Config): string {
  return sources.map(({ file, bytes }) => bytes && stampOf(file)).join();
}

export function createJudging({ config, codex, catchUp, explain, onAnswer }: Options): Judging {
  const closing = lazy(() => new AbortController());
  let answer: Answer | undefined;
  let asking: Promise<void> | undefined;
  let isClosed = false;

  async function explained(on: Config, judgement: Judgement): Promise<Answer> {
    const rejection = judgement.kind === 'rejects' ? judgement.problem : undefined;
    if (judgement.kind === 'loads' || (!rejection && on.problems.length === 0)) return { on, judgement };
    const causes = await explain(on, rejection);
    return { on, judgement, causes: causes.length > 0 ? causes.slice(0, MAX_PROBLEMS) : undefined };
  }

  async function askUntilCurrent(): Promise<void> {
    const [installed, { judgeConfig }] = await Promise.all([codex(), import('../../codex/judge.ts')]);
    if (isClosed) return;
    const { signal } = closing();
    const on = config();
    const stamps = stampsOf(on);
    // Codex has no limits: it would wait on a pipe, or read a device until memory runs out.
    const next = on.sources.some(isPastLimit)
      ? { on, judgement: NO_ANSWER }
      : await explained(on, installed ? await judgeConfig({ ...installed, signal }, on.view.profile) : NO_ANSWER);
    if (isClosed) return;
    // Codex may have read an edit that the watcher has yet to report, and its answer would stick to the older text.
    catchUp();
    if (on !== config() || stampsOf(on) !== stamps) return askUntilCurrent();
    answer = next;
    await onAnswer(next);
  }

  function ask(): Promise<void> {
    asking = askUntilCurrent();
    return asking;
  }

  return {
    answer: () => answer,
    ask,
    async judgement() {
      if (answer?.on !== config()) await asking;
      if (answer?.on !== config()) await ask();
      return answer?.judgement ?? NO_ANSWER;
    },
    forget() {
      answer = undefined;
    },
    close() {
      isClosed = true;
      closing.made()?.abort();
    },
  };
}
