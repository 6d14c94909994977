/** Something that Codex starts in place of a server's command, and that then runs this command. */
export type Wrapper<State> = {
  /**
   * The program and the arguments that stand before the command. With `addedArgs` they note that the entry had no
   * `args`, so that the key can go again with the wrapper.
   */
  words(state: State, addedArgs: boolean): string[];
  /** The state that a command line would have if it began with this wrapper. It counts if `words` gives that beginning. */
  guess(line: readonly string[]): State | undefined;
};

export const SHELL = '/bin/sh';

/** A shell exports these of its own accord. */
export const SHELL_VARIABLES = ['PWD', 'SHLVL', '_'];

/** The end of a wrapper's script, where the shell becomes the command. */
export const RUN_COMMAND = 'exec /usr/bin/env -u PWD -u SHLVL -u _ -- "$@"';

const ADDED = ' # Patchbay added ';

/** The script with a comment on what was put into the entry for its sake. */
export function noting(script: string, added: Readonly<Record<string, boolean>>): string {
  const names = Object.keys(added).filter((name) => added[name]);
  return names.length > 0 ? script + ADDED + names.join(' ') : script;
}

export function notesOf(script: string): string[] {
  return script.split(ADDED)[1]?.split(' ') ?? [];
}

/** A shell drops or overwrites these on the way to the command. */
export function isLostInShell(name: string): boolean {
  return !/^[A-Za-z_]\w*$/.test(name) || [...SHELL_VARIABLES, 'OLDPWD', 'IFS', 'OPTIND', 'PPID'].includes(name);
}
