import type { Question } from '../../../contract/import.ts';
import { phrase } from '../../../contract/messages/index.ts';
import { type Answers, compact } from '../offer.ts';
import type { RegistryInput } from './entry.ts';

/** Turns an entry's inputs into questions, and into text with an `${input:id}` for each answer. */
export type Form = {
  readonly questions: Map<string, Question>;
  /** Undefined for an optional input that is left empty. */
  text(input: RegistryInput, id: string, key: string): string | undefined;
  table(inputs: readonly RegistryInput[] | null | undefined, key: string): Record<string, string>;
  words(inputs: readonly RegistryInput[] | null | undefined): string[];
};

const NAMES_VALUE =
  /(?:key|token|secret|password|url|uri|host|port|path|dir|directory|folder|file|root|id|name|user|region|level|mode|transport|from|^-[a-hj-su-x])$/i;

/** The format has no word for a flag that takes no value, so publishers write one with nothing said about its value. */
function isBareFlag({ type, name, description: _, isRequired: __, ...value }: RegistryInput): boolean {
  return (
    type === 'named' && !!name && !Object.values(value).some(Boolean) && (/[= ]/.test(name) || !NAMES_VALUE.test(name))
  );
}

export function createForm(answers: Answers): Form {
  const questions = new Map<string, Question>();
  const answerTo = (id: string): string | null | undefined => (Object.hasOwn(answers, id) ? answers[id] : undefined);

  function ask(input: RegistryInput, id: string, key: string): string | undefined {
    const details = compact({
      name: input.name,
      description: input.description,
      choices: input.choices,
      default: input.default || undefined,
      example: input.placeholder,
    });
    questions.set(id, {
      id,
      kind: input.isSecret ? 'secret' : input.format === 'boolean' ? 'yes-no' : 'text',
      required: input.isRequired === true,
      purpose: phrase('import.purpose.setting', { key }),
      ...details,
    });
    const isEmpty = answerTo(id) !== null && !answerTo(id) && !input.default;
    return isEmpty && !input.isRequired ? undefined : `\${input:${id}}`;
  }

  function text(input: RegistryInput, id: string, key: string): string | undefined {
    if (!input.value) return ask(input, id, key);
    const { isRequired, isSecret, description, variables } = input;
    let isComplete = true;
    const filled = input.value.replace(/(?<!\$)\{([\w.-]+)\}/g, (braced, name: string) => {
      const variable = variables && Object.hasOwn(variables, name) ? variables[name] : undefined;
      // Braces that name no variable stay as they are, but no secret is a word in braces.
      if (!variable && !isSecret) return braced;
      const own = { isSecret, description, ...variable, isRequired: isRequired || variable?.isRequired };
      const value = variable?.value || ask(own, name, key);
      isComplete &&= value !== undefined;
      return value ?? '';
    });
    return isComplete ? filled : undefined;
  }

  function argument(input: RegistryInput, id: string): string[] {
    if (isBareFlag(input)) {
      // One that is explained and not required is the user's choice, such as `--allow-write`.
      const isChoice = input.description && !input.isRequired && !/^-*(?:stdio|mcp)$/.test(id);
      return isChoice ? argument({ ...input, format: 'boolean' }, id) : id.split(' ');
    }
    const value = text(input, id, 'args');
    if (value === undefined || input.type !== 'named' || !input.name) return value === undefined ? [] : [value];
    if (input.format !== 'boolean') return [input.name, value];
    // A switch takes no value.
    if (!input.value) questions.set(id, { ...(questions.get(id) as Question), required: false });
    return (input.value || answerTo(id) || input.default) === 'true' ? [input.name] : [];
  }

  /** Each answer to an argument that can be repeated brings up one more field. */
  function repeated(input: RegistryInput, id: string, turn = 1): string[] {
    const own = turn === 1 ? id : `${id} ${turn}`;
    const words = argument(input, own);
    if (!input.isRepeated || !answerTo(own)) return words;
    return [...words, ...repeated({ ...input, isRequired: false, default: undefined }, id, turn + 1)];
  }

  return {
    questions,
    text,
    table: (inputs, key) =>
      Object.fromEntries(
        (inputs ?? []).flatMap((input) => {
          const value = input.name && text(input, input.name, `${key}.${input.name}`);
          return value ? [[input.name, value]] : [];
        }),
      ),
    words: (inputs) =>
      (inputs ?? []).flatMap((input, index) => repeated(input, input.name || input.valueHint || `arg${index + 1}`)),
  };
}
