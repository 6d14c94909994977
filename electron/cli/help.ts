import type { Command } from 'commander';
import { t } from '../core/contract/messages/index.ts';
import { EXAMPLES, FIRST_STEPS } from './examples.ts';
import { paint } from './terminal.ts';

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)}${command.name()} ` : '';
}

function closingText(command: Command): string {
  const examples = command.parent ? EXAMPLES.filter((line) => `${line} `.startsWith(pathOf(command))) : FIRST_STEPS;
  const title = paint(t('cli.examples', { count: examples.length }), 'bold');
  return [
    ...(examples.length > 0 ? ['', title, ...examples.map((line) => `  patchbay ${line}`)] : []),
    ...(command.parent ? [] : ['', t('cli.help-more')]),
  ].join('\n');
}

/** Must come before any command is added, since each copies these settings. */
export function explain(program: Command): Command {
  return program
    .configureHelp({
      styleTitle: (title) => paint(title, 'bold'),
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options\] ?/, '')}`.trim(),
    })
    .addHelpText('afterAll', ({ command }) => closingText(command));
}
