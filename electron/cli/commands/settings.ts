import type { Command } from 'commander';
import { describeFile, describeLayer } from '../../core/contract/describe.ts';
import { spellPath } from '../../core/contract/key-path.ts';
import { approvalModes } from '../../core/contract/keys.ts';
import { t } from '../../core/contract/messages/index.ts';
import type { Setting } from '../../core/contract/reports.ts';
import type { LayerRef } from '../../core/contract/snapshot.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { keyPath, misuse } from '../arguments.ts';
import { type Cell, type Painted, paint, table } from '../terminal.ts';
import { addWritingCommand, runEdit, type WritingOptions } from '../writing.ts';

type ShowOptions = CommonOptions & { readonly showSecrets?: boolean };

function layerName(layer: LayerRef): string {
  return layer.kind === 'project' ? describeFile(layer) : describeLayer(layer);
}

function row({ path, value, unknown, layer, overrides }: Setting): Cell[] {
  const key = spellPath(path);
  const hidden = overrides.map((lower) =>
    t('cli.overridden-value', { value: JSON.stringify(lower.value), layer: layerName(lower.layer) }),
  );
  return [
    unknown ? { text: t('cli.unknown-key', { key }), style: 'yellow' } : key,
    layerName(layer),
    JSON.stringify(value),
    { text: hidden.join('; '), style: 'dim' },
  ];
}

function settingsText(settings: readonly Setting[]): Painted[] {
  if (settings.length === 0) return [paint(t('cli.nothing-set'))];
  const last = settings.some(({ overrides }) => overrides.length > 0) ? t('cli.column.overrides') : '';
  return table([t('cli.column.key'), t('cli.column.layer'), t('cli.column.value'), last], settings.map(row));
}

function show(server: string | undefined, options: ShowOptions): Promise<void> {
  return run(options, async ({ call }) => {
    const settings = await call('settings.list', { server, showSecrets: options.showSecrets });
    return { json: settings, text: () => settingsText(settings) };
  });
}

function change(
  server: string | undefined,
  path: string[],
  text: string | undefined,
  options: WritingOptions,
): Promise<void> {
  return runEdit(options, (call, writing) =>
    call('settings.change', { server, changes: [{ path, text }], ...writing }),
  );
}

function addApproval(program: Command): void {
  const command = addWritingCommand(program, 'approval <server> <tool> [mode]', t('cli.approval')).usage(
    '<server> [tool] <mode> [options]',
  );
  command.action((server: string, second: string, third: string | undefined, options: WritingOptions) => {
    const [tool, typed] = third === undefined ? [undefined, second] : [second, third];
    const mode = approvalModes.find((known) => known === typed) ?? null;
    if (!mode && typed !== 'default')
      misuse(command, t('cli.bad-mode', { modes: [...approvalModes, 'default'].join(', ') }));
    return runEdit(options, (call, writing) => call('tools.approval', { server, tool, mode, ...writing }));
  });
}

export function addSettings(program: Command): void {
  addCommand(program, 'show <server>', t('cli.show'))
    .option('--show-secrets', t('cli.option.show-secrets'))
    .action(show);

  addWritingCommand(program, 'set <server>', t('cli.set'))
    .argument('<key>', '', keyPath)
    .argument('<value>')
    .action(change);

  addWritingCommand(program, 'unset <server>', t('cli.unset'))
    .argument('<key>', '', keyPath)
    .action((server: string, path: string[], options: WritingOptions) => change(server, path, undefined, options));

  addApproval(program);

  addWritingCommand(program, 'global', t('cli.global'))
    .argument('[key]', '', keyPath)
    .argument('[value]')
    .option('--unset', t('cli.option.unset'))
    .option('--show-secrets', t('cli.option.show-secrets'))
    .action(
      (
        path: string[] | undefined,
        text: string | undefined,
        options: WritingOptions & ShowOptions & { unset?: boolean },
        command,
      ) => {
        if (!path && !options.unset) return show(undefined, options);
        if (!path || (text === undefined) !== (options.unset ?? false))
          return misuse(command, t('cli.key-needs-value'));
        return change(undefined, path, text, options);
      },
    );
}
