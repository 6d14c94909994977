import type { Command } from 'commander';
import { describeOutcome } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import type { FileDiff, Outcome } from '../core/contract/outcome.ts';
import { addCommand, type CommonOptions, type Report } from './action.ts';
import { type Painted, paint } from './terminal.ts';

export type WritingOptions = CommonOptions & { readonly dryRun?: boolean };

const LINE_STYLES = { '+': 'green', '-': 'red', '@': 'cyan' } as const;

export function addWritingCommand(program: Command, usage: string, description: string): Command {
  return addCommand(program, usage, description).option('--dry-run', t('cli.option.dry-run'));
}

/** The options of a writing command, as the core takes them. */
export function writing({ dryRun }: WritingOptions): { dryRun?: boolean } {
  return { dryRun };
}

export function diffText(diff: readonly FileDiff[]): Painted[] {
  return diff.flatMap(({ file, lines }) => [
    paint(`--- ${file}\n+++ ${file}`, 'bold'),
    ...lines.map((line) => paint(line, LINE_STYLES[line[0] as keyof typeof LINE_STYLES])),
  ]);
}

export function outcomeReport(outcome: Outcome): Report {
  const { kind, change: _, ...details } = outcome;
  const message = describeOutcome(outcome);
  return {
    json: { outcome: kind, message, ...details },
    text: () => [paint(message), ...(outcome.kind === 'preview' ? diffText(outcome.diff) : [])],
  };
}
