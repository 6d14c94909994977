import type { Command } from 'commander';
import { describeAge, describeChange } from '../../core/contract/describe.ts';
import { t } from '../../core/contract/messages/index.ts';
import type { HistoryEntry } from '../../core/contract/outcome.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { type Cell, type Painted, paint, table } from '../terminal.ts';
import { addWritingCommand, diffText, runEdit, type WritingOptions } from '../writing.ts';

function row({ id, at, change, reverted }: HistoryEntry): Cell[] {
  const text = describeChange(change);
  return [id, describeAge(at), reverted ? { text: t('cli.reverted', { change: text }), style: 'dim' } : text];
}

function historyText(entries: readonly HistoryEntry[]): Painted[] {
  if (entries.length === 0) return [paint(t('cli.no-history'))];
  return table([t('cli.column.entry'), t('cli.column.when'), t('cli.column.change')], entries.map(row));
}

function entryJson({ id, at, change, files, reverted }: HistoryEntry): object {
  return { id, at: new Date(at).toISOString(), message: describeChange(change), files, reverted };
}

export function addHistory(program: Command): void {
  addWritingCommand(program, 'undo [number]', t('cli.undo')).action(
    (entry: string | undefined, options: WritingOptions) =>
      runEdit(options, (call, { scope: _, ...writing }) => call('history.undo', { entry, ...writing })),
  );

  addCommand(program, 'history [number]', t('cli.history'))
    .option('--show-secrets', t('cli.option.show-secrets'))
    .action((entry: string | undefined, options: CommonOptions & { showSecrets?: boolean }) =>
      run(options, async ({ call }) => {
        if (entry !== undefined) {
          const diff = await call('history.diff', { entry, showSecrets: options.showSecrets });
          return { json: diff, text: () => diffText(diff) };
        }
        const entries = await call('history.list', {});
        return { json: entries.map(entryJson), text: () => historyText(entries) };
      }),
    );
}
