type View = { readonly project?: string; readonly profile?: string };

/** A word of a command that is printed for copying. Any text is a server's name. */
function shellWord(word: string): string {
  if (/^[\w@:/.=-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command to run next, for the same project and profile. */
export function nextCommand(options: View, verb: string, ...rest: string[]): string {
  const view = (['project', 'profile'] as const).flatMap((key) => (options[key] ? [`--${key}`, options[key]] : []));
  return ['patchbay', verb, ...view, ...rest].map(shellWord).join(' ');
}
