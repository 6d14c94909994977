import type { Words } from './nesting.ts';
import { SHELL } from './wrapper.ts';

/** A word of a command: one that stays as it is, or a shell's spelling of one that holds a variable. */
export type ShellWord = { readonly text: string } | { readonly spelled: string };

const SHELL_NAME = 'sh';

/**
 * A shell that fills in a command's variables. Every other word stays an argument of its own, so that the keychain's
 * wrapper can put a key into it without the shell reading that as code.
 */
export function fillingShell(words: readonly ShellWord[]): Words {
  const texts: string[] = [];
  const line = words.map((word) => ('spelled' in word ? word.spelled : `"\${${texts.push(word.text)}}"`));
  return { command: SHELL, args: ['-c', `exec ${line.join(' ')}`, SHELL_NAME, ...texts] };
}

/** The command that such a shell runs, less the words with variables. Any other command stays as it is. */
export function behindFillingShell(words: Words): Words {
  const [option, script = '', name, command, ...args] = words.args;
  const isFilling = words.command === SHELL && option === '-c' && name === SHELL_NAME && /^exec "\$\{1\}"/.test(script);
  return isFilling && command !== undefined ? { command, args } : words;
}
