import { intendedPlaceholders, type Placeholder } from '../../../config/placeholders.ts';
import { fillingShell, type ShellWord } from '../../../config/wrappers/filling-shell.ts';
import type { Words } from '../../../config/wrappers/nesting.ts';

type IsSet = (variable: string) => boolean;

/** `${workspaceFolder}` and `${input:token}` are other apps' own, and no shell has them. */
function isVariable({ variable, fallback = '' }: Placeholder, isSet: IsSet): boolean {
  return (
    variable !== undefined && (isSet(variable) || variable === variable.toUpperCase()) && !/["$`\\{}']/.test(fallback)
  );
}

function respelled(
  word: string,
  found: readonly Placeholder[],
  spell: (placeholder: Placeholder) => string,
  spellText = (text: string): string => text,
): string {
  let end = 0;
  const parts = found.map((placeholder) => {
    const before = word.slice(end, placeholder.index);
    end = placeholder.index + placeholder.spelled.length;
    return spellText(before) + spell(placeholder);
  });
  return parts.join('') + spellText(word.slice(end));
}

/** With `:?` the shell stops and names a variable that is not set, where it would pass an empty word. */
function forSh(word: string, found: readonly Placeholder[]): ShellWord {
  if (found.length === 0) return { text: word };
  const spell = ({ variable, fallback }: Placeholder): string =>
    `\${${variable}${fallback === undefined ? ':?' : `:-${fallback}`}}`;
  return { spelled: `"${respelled(word, found, spell, (text) => text.replace(/["$`\\]/g, '\\$&'))}"` };
}

/** The same command, run by a shell that fills in its variables, and the names of those. */
export function throughShell(
  { command, args }: Words,
  isSet: IsSet,
  platform = process.platform,
): (Words & { readonly variables: string[] }) | undefined {
  const words = [command, ...args].map((word) => ({ word, found: intendedPlaceholders(word, isSet) }));
  const all = words.flatMap(({ found }) => found);
  if (!all.every((placeholder) => isVariable(placeholder, isSet))) return undefined;
  const variables = [...new Set(all.flatMap(({ variable }) => variable ?? []))];
  if (platform !== 'win32') {
    // The shell would read a key that the keychain's wrapper puts into its script as code.
    if (words.some(({ word, found }) => found.length > 0 && word.includes('{keychain:'))) return undefined;
    return { ...fillingShell(words.map(({ word, found }) => forSh(word, found))), variables };
  }
  // cmd has no fallbacks, and no quoting that survives the way in which Codex starts it.
  if (all.some(({ fallback }) => fallback) || words.some(({ word }) => /["&|<>^]/.test(word))) return undefined;
  const line = words.map(({ word, found }) => respelled(word, found, ({ variable }) => `%${variable}%`));
  return { command: 'cmd', args: ['/c', ...line], variables };
}
