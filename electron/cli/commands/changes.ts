import type { Command } from 'commander';
import type { ServerChanges, ToolChange } from '../../core/contract/commands/changes.ts';
import { reveal } from '../../core/contract/invisible.ts';
import { t } from '../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { type Painted, paint } from '../terminal.ts';
import { addWritingCommand, runEdit, type WritingOptions } from '../writing.ts';

function partText(title: string, lines: readonly string[]): Painted[] {
  return [
    paint(`  ${title}`, 'dim'),
    ...lines.map((line) => paint(`  ${line}`, line[0] === '+' ? 'green' : line[0] === '-' ? 'red' : undefined)),
  ];
}

function toolText({ name, kind, diffs, enabled, destructive }: ToolChange, warnings: readonly Painted[]): Painted[] {
  const marks = [t(`changes.${kind}`), enabled ? [] : t('changes.off'), destructive ? t('tools.hint.destructive') : []];
  return [
    paint(`\n${t('cli.changes.tool', { tool: reveal(name), kind: marks.flat().join(', ') })}`, 'cyan'),
    ...warnings,
    ...diffs.flatMap(({ part, lines }) => partText(t(`changes.part.${part}`), lines)),
  ];
}

function howToRestrain({ unattended, canAsk }: ToolChange): Painted[] {
  return unattended
    ? [paint(`  ${t(canAsk ? 'cli.changes.unattended.ask' : 'cli.changes.unattended')}`, 'yellow')]
    : [];
}

export function changesText({ tools, instructions }: ServerChanges, warn = howToRestrain): Painted[] {
  return [
    ...(instructions ? partText(t('changes.instructions'), instructions) : []),
    ...tools.flatMap((tool) => toolText(tool, warn(tool))),
  ];
}

function serverText(changes: ServerChanges, unpinned: string | null | undefined): Painted[] {
  const { server, tools, instructions } = changes;
  return [
    paint(t('changes.title', { server, count: tools.length + (instructions ? 1 : 0) }), 'bold'),
    ...(unpinned ? [paint(t('cli.changes.unpinned', { name: unpinned }), 'yellow')] : []),
    ...changesText(changes),
    paint(''),
  ];
}

export function addChanges(program: Command): void {
  addCommand(program, 'changes [server]', t('cli.changes'))
    .option('--accept', t('cli.changes.accept'))
    .action((name: string | undefined, options: CommonOptions & { accept?: boolean }) =>
      run(options, async ({ call }) => {
        const { accept = false } = options;
        const changes = await call('changes.list', { server: name });
        if (accept) for (const { server, revision } of changes) await call('changes.accept', { server, revision });
        const unpinned = new Map((await call('snapshot', {})).servers.map((server) => [server.name, server.unpinned]));
        const last = changes.length === 0 ? 'none' : accept ? 'accepted' : 'how';
        return {
          json: { changes, accepted: accept },
          text: () => [
            ...changes.flatMap((one) => serverText(one, unpinned.get(one.server))),
            paint(t(`cli.changes.${last}`)),
          ],
        };
      }),
    );

  addWritingCommand(program, 'pin <server> [version]', t('cli.pin')).action(
    (server: string, version: string | undefined, options: WritingOptions) =>
      runEdit(options, (call, writing) => call('changes.pin', { server, version, ...writing })),
  );
}
