/** The server says that it carries on. */
const CARRIES_ON = /\bwarn|\bfall(?:ing|s)? back|[,;] using\b|\b(?:disabl|skipp|continu|ignor)(?:ed|ing)\b/i;
const FAILS =
  /error\b|exception\b|\b(?:fatal|panic|fail|cannot|can't|could not|unable|refused|denied|invalid|timed out|out of memory|abort)/i;
/** Stack frames, what runtimes and runners add below an error, and last lines that give no reason of their own. */
const TRAILERS = [
  /^\s|^npm (?:error|ERR!)|^Emitted 'error' event|^Caused by|\bexit (?:code|status)\b|^Internal error$/i,
  /\bfailed to (?:start|initiali[sz]e)(?: the)?(?: MCP)?(?: server)?\W*(?:exiting\W*)?$/i,
];

function isNewFailure(line: string): boolean {
  return FAILS.test(line) && !/\bwarn/i.test(line) && !TRAILERS.some((trailer) => trailer.test(line));
}

/**
 * What `read` finds in the lines that can be why a server gave up.
 * A complaint is not the reason if the server carried on after it, or went on to fail in another way.
 */
export function finalComplaints<T>(said: readonly string[], read: (line: string, index: number) => readonly T[]): T[] {
  let checked: T[] = [];
  for (const [index, line] of said.entries()) {
    const found = read(line, index);
    if (found.length === 0 && isNewFailure(line)) checked = [];
    else if (!CARRIES_ON.test(line)) checked.push(...found);
  }
  return checked;
}
