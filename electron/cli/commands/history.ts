import type { Command } from 'commander';
import { describeAge, describeChange, describeProblem } from '../../core/contract/describe.ts';
import { t } from '../../core/contract/messages/index.ts';
import type { HistoryEntry } from '../../core/contract/outcome.ts';
import { ProblemError } from '../../core/contract/problem.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { askLine, hasTerminal } from '../ask.ts';
import { type Cell, type Painted, paint, table } from '../terminal.ts';
import { addWritingCommand, diffText, type Editor, runEdit, type WritingOptions } from '../writing.ts';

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
  addWritingCommand(program, 'undo [number]', t('cli.undo'))
    .option('--stdin', t('secrets.cli.option.stdin'))
    .action(async (entry: string | undefined, options: WritingOptions & { stdin?: boolean }) => {
      const piped = options.stdin
        ? (await (await import('node:stream/consumers')).text(process.stdin)).split(/\r?\n/)
        : undefined;
      const values: Record<string, string> = {};
      const undo: Editor = (call, { scope: _, ...writing }) =>
        call('history.undo', { entry, values, ...writing }).catch(async (error) => {
          if (!(error instanceof ProblemError) || error.problem.code !== 'purged-value-needed') throw error;
          const prompt = t('secrets.cli.ask-value', { question: describeProblem(error.problem) });
          const value = piped ? piped.shift() : hasTerminal() && (await askLine(prompt, true));
          if (!value) throw error;
          values[String(error.problem.params.tag)] = value;
          return undo(call, writing);
        });
      return runEdit(options, undo);
    });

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
