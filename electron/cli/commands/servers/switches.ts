import type { Command } from 'commander';
import { t } from '../../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { misuse, onOrOff, savedReport } from '../../arguments.ts';
import { addWritingCommand, runEdit, type WritingOptions } from '../../writing.ts';

type SwitchOptions = WritingOptions & { readonly all?: boolean; readonly readOnly?: boolean };

function addSwitch(program: Command, verb: 'enable' | 'disable'): void {
  const enabled = verb === 'enable';
  const command = addWritingCommand(program, `${verb} <server> [tools...]`, t(`cli.${verb}`)).option(
    '--all',
    t('cli.option.all'),
  );
  if (enabled) command.option('--read-only', t('cli.option.read-only'));
  command.action((server: string, tools: string[], options: SwitchOptions) => {
    const { all, readOnly } = options;
    if ([tools[0], all, readOnly].filter((given) => given !== undefined).length > 1)
      misuse(command, t('cli.tool-or-all'));
    return runEdit(options, (call, writing) => {
      if (tools.length > 0) return call('tools.switchSeveral', { server, tools, patterns: true, enabled, ...writing });
      if (!all && !readOnly) return call('servers.switch', { server, enabled, ...writing });
      return call('tools.switchAll', { server, on: readOnly ? 'read-only' : enabled ? 'all' : 'none', ...writing });
    });
  });
}

export function addSwitches(program: Command): void {
  addSwitch(program, 'enable');
  addSwitch(program, 'disable');

  addWritingCommand(program, 'new-tools <server>', t('cli.new-tools'))
    .addArgument(onOrOff())
    .action((server: string, state: string, options: WritingOptions) =>
      runEdit(options, (call, writing) =>
        call('tools.listMode', { server, mode: state === 'on' ? 'deny' : 'allow', ...writing }),
      ),
    );

  addCommand(program, 'auto-start <server>', t('cli.auto-start'))
    .addArgument(onOrOff())
    .action((server: string, state: string, options: CommonOptions) =>
      run(options, ({ call }) => call('servers.autoStart', { server, enabled: state === 'on' }).then(savedReport)),
    );
}
