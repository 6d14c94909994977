import type { Judgement } from '../../codex/judge.ts';
import type { Config } from '../../config/load.ts';
import { isPastLimit } from '../../config/source.ts';
import { describeProblem } from '../../contract/describe.ts';
import { type Problem, warning } from '../../contract/problem.ts';

export const NO_ANSWER: Judgement = { kind: 'no-answer' };

/** The config with Codex's own judgement taken in. While it has problems, its servers are those that loaded last. */
export type JudgedConfig = Config & {
  readonly warnings: readonly Problem[];
  /** `unread` is a file that Patchbay cannot read, and that Codex loads or has not been asked about. */
  readonly standing: 'loads' | 'unloadable' | 'unread' | 'unjudged';
  /** False if Codex gave no answer when it was last asked. */
  readonly isAnswered: boolean;
};

/** Codex's answer about a config, and the specific causes if the config does not load. */
export type Answer = { readonly on: Config; readonly judgement: Judgement; readonly causes?: readonly Problem[] };

/**
 * What an answer on other text is worth until Codex has answered again. Its consent excuses nothing, and its rejection
 * stands only for a fault that Patchbay cannot see, and so cannot see mended.
 */
function carriedOver({ on, judgement }: Answer): Judgement | undefined {
  if (judgement.kind !== 'rejects') return NO_ANSWER;
  return on.problems.length === 0 ? judgement : undefined;
}

/** Where the two disagree, Codex is right. */
export function judged(config: Config, answer: Answer | undefined, lastGood: Config): Omit<JudgedConfig, 'isAnswered'> {
  const [own] = config.problems;
  if (own && config.sources.some(isPastLimit))
    return { ...config, servers: lastGood.servers, warnings: [], standing: 'unread' };
  const isCurrent = answer?.on === config;
  const judgement = isCurrent ? answer.judgement : answer && carriedOver(answer);
  const causes = isCurrent ? answer.causes : undefined;
  if (!own && judgement?.kind === 'rejects')
    return { ...config, problems: causes ?? [judgement.problem], warnings: [], standing: 'unloadable' };
  if (!own) return { ...config, warnings: [], standing: judgement ? 'loads' : 'unjudged' };
  if (judgement?.kind !== 'loads')
    return {
      ...config,
      problems: causes ?? config.problems,
      servers: lastGood.servers,
      warnings: [],
      standing: 'unloadable',
    };
  if (config.sources.some((source) => source.problem === own))
    return { ...config, servers: lastGood.servers, warnings: [], standing: 'unread' };
  const disagreement = { ...warning('codex-disagrees', { reason: describeProblem(own) }), place: own.place };
  return { ...config, problems: [], warnings: [disagreement], standing: 'loads' };
}
