import type { Command } from 'commander';
import { pathOf } from '../../electron/cli/help.ts';
import { createProgram } from '../../electron/cli/program.ts';

export const leaves = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leaves) : [command];

/** The command that these words reach, without running it. It throws if they are not valid. */
export async function reachedBy(words: string[]) {
  const program = await createProgram();
  const reached: string[] = [];
  for (const command of leaves(program)) command.exitOverride().action(() => void reached.push(pathOf(command)));
  program.parse(words, { from: 'user' });
  return reached[0];
}
