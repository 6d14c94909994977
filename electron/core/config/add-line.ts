const FLAGS = new Map([
  ['-e', '--env'],
  ['-H', '--header'],
  ['-t', '--transport'],
  ['-s', '--scope'],
  ['--oauth-client-id', '--client-id'],
]);
const TAKES_NO_VALUE = ['--trust', '--client-secret'];

/** What follows `mcp add`, for Codex and for the clients that spell it alike. */
export type AddLine = {
  readonly name: string;
  /** The command is empty if the line names no server to run or reach. */
  readonly target: { readonly url: string } | { readonly command: string; readonly args: string[] };
  /** The values of each option that has not been taken, under its long name. */
  readonly options: ReadonlyMap<string, string[]>;
  take(flag: string): string[];
};

/** Where the transport says that an address follows, a sample or a variable may stand for it. */
function isAddress(word: string, options: AddLine['options']): boolean {
  const isRemote = /http|sse/.test(options.get('--transport')?.at(-1) ?? '');
  return /^\w+:\/\//.test(word) || (isRemote && /^(?:[<{[$A-Z]|your)/.test(word));
}

/** Options end at `--` or where the server's own command begins. */
function readOptions(words: readonly string[]): { options: Map<string, string[]>; operands: string[] } {
  const options = new Map<string, string[]>();
  const operands: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
    const [, given, attached] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (!given) {
      operands.push(word);
      // An address, or a whole command line in quotes, has no arguments after it.
      if (operands.length > 1 && !isAddress(word, options) && !/^[\w.-]+ /.test(word)) break;
      continue;
    }
    const flag = FLAGS.get(given) ?? given;
    const values = [attached ?? (TAKES_NO_VALUE.includes(flag) ? '' : (rest.shift() ?? ''))];
    while (flag === '--env' && /^\w+=/.test(rest[0] ?? '')) values.push(rest.shift() ?? '');
    options.set(flag, [...(options.get(flag) ?? []), ...values]);
  }
  return { options, operands: [...operands, ...(rest[0] === '--' ? rest.slice(1) : rest)] };
}

export function readAddLine(words: readonly string[]): AddLine {
  const { options, operands } = readOptions(words);
  function take(flag: string): string[] {
    const values = options.get(flag) ?? [];
    options.delete(flag);
    return values;
  }
  const [name = '', command = '', ...args] = operands;
  const url = command ? isAddress(command, options) && command : take('--url').at(-1);
  return { name, target: url ? { url } : { command, args }, options, take };
}

/** `NAME=VALUE` words, or the like with another sign, as a table. */
export function splitAt(sign: string, pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name = '', ...rest] = pair.split(sign);
      const value = rest.join(sign);
      // Space around a header's value means nothing. In a variable, Codex keeps it.
      return [name.trim(), sign === ':' ? value.trim() : value];
    }),
  );
}
