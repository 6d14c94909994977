import type { Argument, Command, Option } from 'commander';

/** Where the cursor is in a command line. */
export type Position = {
  readonly command: Command;
  /** The option or argument whose value comes next. */
  readonly slot: Option | Argument | undefined;
  /** The values so far, by the name of their option or argument. */
  readonly given: ReadonlyMap<string, string>;
  readonly takesOptions: boolean;
};

export function positionAfter(program: Command, words: readonly string[]): Position {
  const given = new Map<string, string>();
  let command = program;
  let pending: Option | undefined;
  let operands = 0;
  let takesOptions = true;

  function nextArgument(): Argument | undefined {
    const last = command.registeredArguments.at(-1);
    return command.registeredArguments[operands] ?? (last?.variadic ? last : undefined);
  }

  for (const word of words) {
    const subcommand = command.commands.find((one) => one.name() === word);
    if (pending) {
      given.set(pending.name(), word);
      pending = undefined;
    } else if (takesOptions && word === '--') takesOptions = false;
    else if (takesOptions && word.startsWith('-')) {
      const [flag, value] = word.split(/=(.*)/s);
      const option = command.options.find(({ long, short }) => flag === long || flag === short);
      if (option && value !== undefined) given.set(option.name(), value);
      else if (option?.required) pending = option;
    } else if (subcommand) command = subcommand;
    else {
      given.set(nextArgument()?.name() ?? '', word);
      operands++;
    }
  }
  return { command, slot: pending ?? nextArgument(), given, takesOptions: takesOptions && !pending };
}
