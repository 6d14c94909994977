import { Argument, type Command } from 'commander';
import { t } from '../../../core/contract/messages/index.ts';
import { paint, print } from '../../terminal.ts';
import { SCRIPTS, type Shell } from './scripts.ts';

export function addCompletion(program: Command): void {
  const shell = (): Argument => new Argument('<shell>').choices(Object.keys(SCRIPTS));

  program
    .command('completion')
    .description(t('cli.completion'))
    .addArgument(shell())
    .action((name: Shell) => print([paint(SCRIPTS[name])]));

  // What the scripts call.
  program
    .command('complete', { hidden: true })
    .addArgument(shell())
    .argument('[words...]')
    .action(async (name: Shell, words: string[]) => (await import('./answer.ts')).answer(program, name, words));
}
