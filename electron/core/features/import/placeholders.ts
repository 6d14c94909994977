import { basename, sep } from 'node:path';
import { BARE, BRACED, wholePlaceholder } from '../../config/placeholders.ts';
import type { Note, Question } from '../../contract/import.ts';
import { isSecretName } from '../../contract/mask.ts';
import { phrase } from '../../contract/messages/index.ts';
import { type Answers, type Folders, variableNamed } from './offer.ts';

/** What a source says about its `${input:id}` placeholders. */
export type Inputs = ReadonlyMap<string, Partial<Question>>;

type Meaning =
  | { readonly kind: 'variable'; readonly id: string; readonly fallback?: string }
  | { readonly kind: 'input' | 'stand-in'; readonly id: string }
  | { readonly kind: 'known'; readonly value: string };

/** A setting that Codex can fill from a variable. A server's `env` takes only the variable of the same name. */
type Passing = { readonly name: string; readonly anyVariable: boolean };

export type Filler = {
  readonly notes: Note[];
  readonly questions: Map<string, Question>;
  readonly unanswered: Set<string>;
  /** The answer: null for the question's variable, undefined if there is none. */
  ask(question: Question): string | null | undefined;
  /** The text with every placeholder replaced. `key` is the setting that it belongs to. */
  fill(text: string, key: string): string;
  /** The variable that the whole text stands for, or else the filled text. */
  pass(text: string, key: string, passing: Passing): { variable: string } | { text: string };
};

/** What a README leaves for its reader to replace. */
const STAND_INS = [
  /<[A-Za-z][\w -]{2,60}>/,
  /(?<![\w-])(?:[a-z]{2,4}[_-](?=your[_-](?:api|key|token|bot)))?(?:YOUR|[Yy]our)[_-][\w-]+/,
  /(?<![\w-])[\w-]{1,60}[_-](?:KEY|TOKEN|SECRET|key|token|secret)[_-](?:HERE|here)\b/,
  /(?<![\w-])(?:[a-z]{2,4}[_-])?(?:x{6,}|X{6,})(?![\w-])/,
  /(?<![\w/])(?:\/absolute|\/ABSOLUTE|\/full)?\/(?:path\/to|PATH\/TO)\/[^\s:,;]*/,
].map(({ source }) => source);

function knownValue(name: string, { home, project }: Folders): string | undefined {
  if (/^(?:userHome|HOME|USERPROFILE)$/.test(name)) return home;
  if (/^(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR|PWD)$/.test(name)) return project;
  if (name === 'workspaceFolderBasename') return project && basename(project);
  return name === 'pathSeparator' || name === '/' ? sep : undefined;
}

function meaningOf(spelled: string, folders: Folders): Meaning {
  const placeholder = wholePlaceholder(spelled);
  if (!placeholder) return { kind: 'stand-in', id: spelled.replace(/^<|>$/g, '') };
  const { inner, variable, fallback } = placeholder;
  if (inner.startsWith('input:')) return { kind: 'input', id: inner.slice('input:'.length) };
  const value = knownValue(variable ?? inner, folders);
  if (value !== undefined) return { kind: 'known', value };
  const isVariable = variable !== undefined && !/^(?:workspace[A-Z]|CLAUDE_P(?:LUGIN|ROJECT)_)/.test(variable);
  return isVariable ? { kind: 'variable', id: variable, fallback } : { kind: 'input', id: inner };
}

/** `bare` says where the source reads `$NAME` as a variable: also inside a longer text, only as a whole value, or never. */
export function createFiller(
  answers: Answers,
  inputs: Inputs,
  folders: Folders,
  bare: 'anywhere' | 'whole' | 'never',
): Filler {
  const pattern = [BRACED, ...(bare === 'anywhere' ? [BARE] : []), ...STAND_INS].join('|');
  const anywhere = new RegExp(pattern, 'g');
  const whole = new RegExp(`^(?:${pattern})$`);
  const notes: Note[] = [];
  const questions = new Map<string, Question>();
  const unanswered = new Set<string>();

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

  /** Null stands for `variable`. */
  function resolve(spelled: string, key: string, passing?: { name: string; variable?: string }): string | null {
    const placeholder = meaningOf(spelled, folders);
    if (placeholder.kind === 'known') {
      notes.push({ kind: 'converted', ...phrase('import.note.replaced', { from: spelled, to: placeholder.value }) });
      return placeholder.value;
    }
    const id = (placeholder.kind === 'stand-in' && passing?.name) || placeholder.id;
    const fallback = placeholder.kind === 'variable' ? placeholder.fallback : undefined;
    const answer = ask({
      id,
      kind: isSecretName(id) || isSecretName(passing?.name ?? '') ? 'secret' : 'text',
      required: true,
      purpose: phrase('import.purpose.setting', { key }),
      default: fallback?.includes('${') ? undefined : fallback,
      variable: passing?.variable,
      ...(placeholder.kind === 'input' && inputs.get(id)),
    });
    return answer === undefined ? `<${id}>` : answer;
  }

  function fill(text: string, key: string): string {
    return text.replace(isWholePlaceholder(text) ? /.+/s : anywhere, (spelled, offset: number) => {
      // `team=xxxxxx` is a question about the team.
      const name = /xxx$/i.test(spelled) && /(\w[\w-]{0,63})=$/.exec(text.slice(0, offset))?.[1];
      return resolve(spelled, key, name ? { name } : undefined) ?? '';
    });
  }

  function pass(text: string, key: string, { name, anyVariable }: Passing): { variable: string } | { text: string } {
    if (!isWholePlaceholder(text) && !whole.test(text)) return { text: fill(text, key) };
    const found = meaningOf(text, folders);
    if (found.kind === 'variable' && (anyVariable || found.id === name)) {
      if (found.fallback) notes.push({ kind: 'left-out', ...phrase('import.note.default', { variable: found.id }) });
      return { variable: found.id };
    }
    const variable = anyVariable ? variableNamed(name) : name;
    const value = resolve(text, key, { name: variable, variable });
    return value === null ? { variable } : { text: value };
  }

  return { notes, questions, unanswered, ask, fill, pass };
}
