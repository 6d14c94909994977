import { basename, sep } from 'node:path';
import { BARE, BRACED, wholePlaceholder } from '../../config/placeholders.ts';
import { describesItself, SAMPLE } from '../../config/samples.ts';
import type { Note, Question } from '../../contract/import.ts';
import { isSecretName, MASK } from '../../contract/mask.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import { type Answers, type Folders, variableNamed } from './offer.ts';

/** What a source says about its `${input:id}` placeholders. */
export type Inputs = ReadonlyMap<string, Partial<Question>>;

type Meaning =
  | { readonly kind: 'variable'; readonly id: string; readonly fallback?: string }
  | { readonly kind: 'input' | 'stand-in'; readonly id: string }
  | { readonly kind: 'known'; readonly value: string };

/** A setting that Codex can fill from a variable. A server's `env` takes only the variable of the same name. */
type Passing = { readonly name: string; readonly anyVariable: boolean };

/** Where a placeholder stands: under which variable or flag, and whether it is all of that one's value. */
type Standing = {
  readonly id?: string;
  readonly name?: string;
  readonly variable?: string;
  readonly isWhole?: boolean;
  /** It goes on from other text, so a `~` in its answer is not the home folder. */
  readonly isInside?: boolean;
  readonly isOptional?: boolean;
};

export type Filler = {
  readonly notes: Note[];
  readonly questions: Map<string, Question>;
  readonly unanswered: Set<string>;
  /** The answer: null for the question's variable, undefined if there is none. */
  ask(question: Question): string | null | undefined;
  /** The text with every placeholder replaced. `key` is its setting, and `name` its variable or flag. */
  fill(text: string, key: string, name?: string): string;
  /** The answer for a text that is one sample, and that can be left out. */
  fillIfAnswered(sample: string, key: string): string | undefined;
  /** Codex starts a server without a shell, so nothing else would expand a leading `~`. */
  withHome(path: string): string;
  /** The variable that the whole text stands for, or else the filled text. */
  pass(text: string, key: string, passing: Passing): { variable: string } | { text: string };
};

/** A command's output, and a Windows variable that a path starts with. */
const OF_SHELLS = /\$\([^()]+\)|%[A-Z_]{3,}%(?=[\\/])/.source;
/** No server has this many, and each could become a field in the window. */
const MOST_PLACEHOLDERS = 500;
const OPEN_ADDRESS = /\b[a-z][a-z\d+]*:\/\/[^\s/?#]*$/;

function knownValue(name: string, { home, project }: Folders): string | undefined {
  if (/^(?:userHome|HOME|USERPROFILE)$/.test(name)) return home;
  if (/^(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR|PWD|CD)$/.test(name)) return project;
  if (name === 'workspaceFolderBasename') return project && basename(project);
  return name === 'pathSeparator' || name === '/' ? sep : undefined;
}

function meaningOf(spelled: string, folders: Folders): Meaning {
  const placeholder = wholePlaceholder(spelled.replace(/^\$\(pwd\)$/i, '$$PWD'));
  if (!placeholder) return { kind: 'stand-in', id: spelled.replace(/^[<{[$ ]+(?!\()|[>}\] ]+$/g, '') };
  const { inner, variable, fallback } = placeholder;
  if (inner.startsWith('input:')) return { kind: 'input', id: inner.slice('input:'.length) };
  const value = knownValue(variable ?? inner, folders);
  if (value !== undefined) return { kind: 'known', value };
  const isVariable = variable !== undefined && !/^(?:workspace[A-Z]|CLAUDE_P(?:LUGIN|ROJECT)_)/.test(variable);
  return isVariable ? { kind: 'variable', id: variable, fallback } : { kind: 'input', id: inner };
}

/**
 * Puts an answer after the text before it. Asked for a part of an address, people give all of it, so `covered` says
 * how much of the text after it the answer has already said.
 */
function join(before: string, answer: string, after: string): { text: string; covered: number } {
  const address = OPEN_ADDRESS.exec(before.slice(-300))?.[0];
  if (address === undefined || /:[^/]*$/.test(address.replace('://', '')))
    return { text: (before === '/' && answer.startsWith('/') ? '' : before) + answer, covered: 0 };
  const [host = '', path = ''] = /^([^\s/?#"]*)([^\s?#"]*)/.exec(after)?.slice(1) ?? [];
  const [, scheme, rest = ''] = /^([a-z][a-z\d+]*:\/\/)?(.*?)\/?$/is.exec(answer) ?? [];
  const isWhole = scheme !== undefined || (host.startsWith('.') && `${rest}/`.includes(`${host}/`));
  if (!isWhole) return { text: before + answer, covered: 0 };
  const text = before.slice(0, -address.length) + (scheme ?? address.replace(/(?<=:\/\/).*/, '')) + rest;
  const covered = rest.includes('?') ? after.search(/[\s"]|$/) : host.length + (rest.includes('/') ? path.length : 0);
  return { text, covered };
}

/** `bare` says where the source reads `$NAME` as a variable: also inside a longer text, only as a whole value, or never. */
export function createFiller(
  answers: Answers,
  inputs: Inputs,
  folders: Folders,
  bare: 'anywhere' | 'whole' | 'never',
): Filler {
  const pattern = [BRACED, ...(bare === 'anywhere' ? [BARE] : []), OF_SHELLS, SAMPLE].join('|');
  const whole = new RegExp(`^(?:${pattern})$`);
  const notes: Note[] = [];
  const questions = new Map<string, Question>();
  const unanswered = new Set<string>();
  /** The name that each sample first stood under. */
  const owners = new Map<string, string>();
  let count = 0;

  function isWholePlaceholder(text: string): boolean {
    const form = wholePlaceholder(text)?.form;
    return form !== undefined && (form !== 'bare' || bare !== 'never');
  }

  function ask(question: Question): string | null | undefined {
    const { id, variable } = question;
    const earlier = questions.get(id) ?? question;
    questions.set(id, { ...earlier, variable: variable && earlier.variable });
    const given = Object.hasOwn(answers, id) ? answers[id] : undefined;
    const answer = given === null && variable ? null : given || question.default;
    if (answer === undefined && question.required) unanswered.add(id);
    return answer;
  }

  function withHome(path: string): string {
    if (!/^~(?:[\\/]|$)/.test(path)) return path;
    notes.push({ kind: 'converted', ...phrase('import.note.replaced', { from: '~', to: folders.home }) });
    return folders.home + path.slice(1);
  }

  /** `<value>` under two names is two questions. A sample of a host or a path is one thing wherever it stands. */
  function idOfSample(id: string, name: string | undefined, isWhole: boolean): string {
    if (!name || !isWhole || /[\\/]/.test(id)) return id;
    if (!owners.has(id)) owners.set(id, name);
    const saysNothing = /^\W*$|xxx$|\*$|\.{3}$|…$/i.test(id);
    return saysNothing || owners.get(id) !== name ? name : id;
  }

  /** Null stands for `variable`. */
  function resolve(spelled: string, key: string, standing: Standing): string | null {
    if (++count > MOST_PLACEHOLDERS) refuse('import-too-many-samples', { most: MOST_PLACEHOLDERS });
    const { name, variable, isWhole = true, isInside, isOptional } = standing;
    const placeholder = meaningOf(spelled, folders);
    if (placeholder.kind === 'known') {
      notes.push({ kind: 'converted', ...phrase('import.note.replaced', { from: spelled, to: placeholder.value }) });
      return placeholder.value;
    }
    const isSample = placeholder.kind === 'stand-in';
    const id = isSample ? (standing.id ?? variable ?? idOfSample(placeholder.id, name, isWhole)) : placeholder.id;
    const fallback = placeholder.kind === 'variable' ? placeholder.fallback : undefined;
    const isKey = [id, name ?? ''].some(isSecretName) || /\*{3}|:\/\/.*@/.test(spelled);
    const isSecret = isKey && !/^[\\/]|path.to/i.test(spelled);
    const answer = ask({
      id,
      kind: isSecret ? 'secret' : 'text',
      required: !isOptional,
      purpose: phrase('import.purpose.setting', { key }),
      name: isWhole || isSample ? name : undefined,
      isPart: (isSample && !isWhole) || undefined,
      // What looks like a sample could still be someone's key.
      sample: isSample ? (isSecret ? MASK : spelled) : undefined,
      default: fallback?.includes('${') ? undefined : fallback,
      variable,
      ...(placeholder.kind === 'input' && inputs.get(id)),
    });
    if (answer === undefined) return isOptional ? '' : `<${id.replace(/^[-/]+/, '')}>`;
    return answer === null || isInside || questions.get(id)?.kind === 'secret' ? answer : withHome(answer);
  }

  function fillIfAnswered(sample: string, key: string): string | undefined {
    return resolve(sample, key, { isOptional: true }) || undefined;
  }

  function fill(text: string, key: string, given?: string): string {
    const [, flag = '', value = text] = /^(--[\w-]+=)(.*)/s.exec(text) ?? [];
    const name = flag.slice(0, -1) || given;
    if (isWholePlaceholder(text)) return resolve(text, key, { name }) ?? '';
    if (name && describesItself(value, name)) return flag + resolve(value, key, { id: name, name });

    const anywhere = new RegExp(pattern, 'g');
    let [filled, from] = ['', 0];
    for (let found = anywhere.exec(text); found; found = anywhere.exec(text)) {
      filled += text.slice(from, found.index);
      // `team=xxxxxx` is a question about the team.
      const own = /([\w-]{1,64})(?:="?|"?: ?"?(?:Bearer )?)$/.exec(filled.slice(-80))?.[1];
      const isWhole = own !== undefined || found[0] === text;
      const isInside = /[^\s=,:;"]/.test(filled.slice(-1));
      const answer = resolve(found[0], key, { name: own ?? name, isWhole, isInside }) ?? '';
      const rest = text.slice(anywhere.lastIndex);
      const joined = join(filled, answer, rest);
      filled = joined.text;
      from = anywhere.lastIndex += joined.covered;
    }
    return filled + text.slice(from);
  }

  function pass(text: string, key: string, { name, anyVariable }: Passing): { variable: string } | { text: string } {
    if (text === '' && /(?:key|token|secret)$/i.test(name)) {
      const purpose = phrase('import.purpose.setting', { key });
      return { text: ask({ id: name, name, kind: 'secret', required: false, purpose }) ?? '' };
    }
    const isWhole = isWholePlaceholder(text) || whole.test(text) || describesItself(text, name);
    if (!isWhole) return { text: fill(text, key, name) };
    const found = meaningOf(text, folders);
    if (found.kind === 'variable' && (anyVariable || found.id === name)) {
      if (found.fallback) notes.push({ kind: 'left-out', ...phrase('import.note.default', { variable: found.id }) });
      return { variable: found.id };
    }
    const variable = anyVariable ? variableNamed(name) : name;
    const value = resolve(text, key, { name: variable, variable });
    return value === null ? { variable } : { text: value };
  }

  return { notes, questions, unanswered, ask, fill, fillIfAnswered, withHome, pass };
}
