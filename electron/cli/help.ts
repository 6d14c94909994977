import type { Command } from 'commander';
import { t } from '../core/contract/messages/index.ts';
import { EXAMPLES, FIRST_STEPS } from './examples.ts';
import { COMMAND_JSON } from './for-scripts.ts';
import { paint } from './terminal.ts';

const HELP_WIDTH = 78;

/** The words that reach a command, such as `sets apply`. */
export function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}`.trim() : '';
}

export function examplesOf(command: Command): string[] {
  return command.parent ? EXAMPLES.filter((line) => `${line} `.startsWith(`${pathOf(command)} `)) : FIRST_STEPS;
}

function jsonText(command: Command): string[] {
  const json = COMMAND_JSON[pathOf(command)];
  if (!json) return [];
  const lines = command.createHelp().boxWrap(json.replaceAll('`', ''), HELP_WIDTH).split('\n');
  return ['', paint('JSON:', 'bold'), ...lines.map((line) => `  ${line}`)];
}

function closingText(command: Command): string {
  const examples = examplesOf(command);
  const title = paint(t('cli.examples', { count: examples.length }), 'bold');
  return [
    ...jsonText(command),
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
