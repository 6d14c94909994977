import { Command, type Option } from 'commander';
import { addCommand } from '../../electron/cli/action.ts';
import { COMMAND_JSON, EXIT_CODES, SHARED_JSON } from '../../electron/cli/for-scripts.ts';
import { examplesOf, pathOf } from '../../electron/cli/help.ts';
import { createProgram } from '../../electron/cli/program.ts';
import { addWritingCommand } from '../../electron/cli/writing.ts';
import { capitalised, code, prose, table } from './markdown.ts';

function isAmong(options: readonly Option[], { flags, description }: Option): boolean {
  return options.some((option) => option.flags === flags && option.description === description);
}

const commonOptions = addCommand(new Command(), 'any', '').options;
const editOptions = addWritingCommand(new Command(), 'any', '').options.filter((one) => !isAmong(commonOptions, one));

function optionTable(options: readonly Option[]): string {
  const rows = options.map(({ flags, argChoices, description }) => [
    code(argChoices ? flags.replace(/<.+>/, `<${argChoices.join('|')}>`) : flags),
    prose(capitalised(description)),
  ]);
  return table(['Option', 'Does'], rows);
}

function usageOf(command: Command): string {
  const words = command.registeredArguments.map((argument) => {
    const name = `${argument.argChoices?.join('|') ?? argument.name()}${argument.variadic ? '...' : ''}`;
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  return ['patchbay', pathOf(command), ...words].join(' ');
}

function section(command: Command): string[] {
  const isEdit = editOptions.every((option) => isAmong(command.options, option));
  const shared = [...commonOptions, ...(isEdit ? editOptions : [])];
  const own = command.options.filter((option) => !option.hidden && !isAmong(shared, option));
  const [examples, json] = [examplesOf(command), COMMAND_JSON[pathOf(command)]];
  const about = `${prose(command.description())}.${isEdit ? ' It is an [edit](#edits).' : ''}`;
  return [
    `### ${pathOf(command)}`,
    `${code(usageOf(command))}: ${about}`,
    ...(own.length > 0 ? [optionTable(own)] : []),
    ...(json ? [`JSON: ${json}`] : []),
    ...(examples.length > 0 ? [['```sh', ...examples.map((line) => `patchbay ${line}`), '```'].join('\n')] : []),
  ];
}

/** The commands that help lists under one, without `help` itself. */
function listedUnder(parent: Command): Command[] {
  return parent
    .createHelp()
    .visibleCommands(parent)
    .filter((command) => parent.commands.includes(command));
}

function runnable(command: Command): Command[] {
  return command.commands.length > 0 ? listedUnder(command).flatMap(runnable) : [command];
}

export async function commandsPage(): Promise<string[]> {
  const listed = listedUnder(await createProgram());
  const groups = [...new Set(listed.map((command) => command.helpGroup()))].map((group) => ({
    title: group.replace(/:$/, ''),
    commands: listed.filter((command) => command.helpGroup() === group).flatMap(runnable),
  }));
  const link = (command: Command): string => `[${code(pathOf(command))}](#${pathOf(command).replaceAll(' ', '-')})`;
  return [
    '# Commands',
    '`patchbay` needs no window. `patchbay help COMMAND` prints what this page says of a command.',
    table(
      ['For', 'Commands'],
      groups.map(({ title, commands }) => [title, commands.map(link).join(', ')]),
    ),
    '## Options',
    'Every command takes these:',
    optionTable(commonOptions),
    '### Edits',
    'A command that edits Codex’s files also takes these. `rename`, `move`, `undo` and `trust` choose their own files, and ignore `--scope`.',
    optionTable(editOptions),
    '## Exit codes',
    table(['Code', 'Means'], Object.entries(EXIT_CODES)),
    '## JSON',
    'Other JSON is described with its command. [Problem codes](problems.md) lists every `code`.',
    table(['For', '`--json` prints'], Object.entries(SHARED_JSON)),
    ...groups.flatMap(({ title, commands }) => [`## ${title}`, ...commands.flatMap(section)]),
  ];
}
