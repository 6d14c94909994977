import { samplesIn } from '../../config/samples.ts';
import { isContainerEngine } from '../../config/server.ts';
import { isSecretName } from '../../contract/mask.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Filler } from './placeholders.ts';

type Run = {
  readonly words: readonly string[];
  /** The values that have left the command line for the environment. */
  readonly env: readonly [string, string][];
  /** The variables that the container takes from the environment. */
  readonly named: readonly string[];
};

const VARIABLE = /^(--env=)?([A-Za-z_]\w*)(?:=(.*))?$/s;
/** Docker's own program would act on these. */
const READ_BY_ENGINE = /^(?:PATH|HOME|(?:DOCKER|CONTAINERS?|XDG)_\w+)$/;

/** Codex talks to a server through a pipe: the container needs its input, and can have no terminal. */
function withInput(words: readonly string[], { notes }: Filler): readonly string[] {
  const at = words.findIndex((word) => /^(?:-[dt]?i[dt]?|--interactive(?:=.*)?)$/.test(word));
  if (at >= 0 && !/^-(?:it|ti)$/.test(words[at] ?? '')) return words;
  notes.push({ kind: 'converted', ...phrase('import.note.interactive') });
  return at < 0 ? words.toSpliced(2, 0, '-i') : words.with(at, '-i');
}

/** Makes a `docker run` fit for Codex. `-e KEY=value` becomes `-e KEY`, since every process can read a command line. */
export function containerRun(given: readonly string[], filler: Filler): Run {
  if (!isContainerEngine(given[0]) || given[1] !== 'run') return { words: given, env: [], named: [] };
  const env: [string, string][] = [];
  const named: string[] = [];
  const words = withInput(given, filler).map((word, index, all) => {
    const [, flag = '', name, value] = VARIABLE.exec(word) ?? [];
    if (!name || READ_BY_ENGINE.test(name) || !(flag || /^(?:-e|--env)$/.test(all[index - 1] ?? ''))) return word;
    if (value === undefined) named.push(name);
    else if (isSecretName(name) || value.includes('${') || samplesIn(value).length > 0) env.push([name, value]);
    else return word;
    return flag + name;
  });
  return { words, env, named };
}
