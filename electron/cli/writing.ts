import { type Command, Option } from 'commander';
import type { Writing } from '../core/contract/commands/inputs.ts';
import { describeOutcome } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import type { FileDiff, Outcome } from '../core/contract/outcome.ts';
import { scopes } from '../core/contract/scopes.ts';
import { addCommand, type CommonOptions, EXIT, type Report, run, type Session } from './action.ts';
import { askingConsent, type ConsentOptions } from './consent.ts';
import { problemJson, problemText } from './problems.ts';
import { type Painted, paint } from './terminal.ts';

export type WritingOptions = CommonOptions & ConsentOptions & Pick<Writing, 'dryRun' | 'scope'>;

const LINE_STYLES = { '+': 'green', '-': 'red', '@': 'cyan' } as const;

export function addWritingCommand(program: Command, usage: string, description: string): Command {
  return addCommand(program, usage, description)
    .addOption(new Option('--scope <scope>', t('cli.option.scope')).choices(scopes))
    .option('--dry-run', t('cli.option.dry-run'))
    .option('--verify', t('cli.option.verify'))
    .option('--yes', t('cli.option.yes'))
    .option('--env-vars', t('cli.option.env-vars'))
    .option('--dotenv', t('secrets.cli.option.dotenv'))
    .addOption(new Option('--keychain', t('keys.cli.option.keychain')).conflicts(['dotenv', 'envVars']));
}

export function diffText(diff: readonly FileDiff[]): Painted[] {
  return diff.flatMap(({ file, lines }) => [
    paint(`--- ${file}\n+++ ${file}`, 'bold'),
    ...lines.map((line) => paint(line, LINE_STYLES[line[0] as keyof typeof LINE_STYLES])),
  ]);
}

export function outcomeReport(outcome: Outcome): Report {
  const { kind, change: _, notes, ...details } = outcome;
  const message = describeOutcome(outcome);
  const obstacle = 'obstacle' in outcome ? problemJson(outcome.obstacle) : undefined;
  return {
    json: {
      outcome: kind === 'recorded' || kind === 'done' ? 'applied' : kind,
      message,
      ...details,
      obstacle,
      notes: notes.map(problemJson),
    },
    exitCode: obstacle && 'entry' in outcome && !outcome.entry ? EXIT.failed : EXIT.ok,
    text: () => [
      paint(message, obstacle && 'yellow'),
      ...(outcome.kind === 'preview' ? diffText(outcome.diff) : []),
      ...(outcome.kind === 'applied' && outcome.verified ? [paint(t('cli.verified'), 'dim')] : []),
      ...notes.map((note) => paint(problemText(note), 'yellow')),
    ],
  };
}

export type Editor = (call: Session['call'], writing: Writing) => Promise<Outcome>;

export function editWith(options: WritingOptions, { call }: Session, editor: Editor): Promise<Outcome> {
  const { dryRun, scope } = options;
  return askingConsent(options, (consent) => editor(call, { dryRun, scope, ...consent }));
}

/** Runs a command that is one edit. */
export function runEdit(options: WritingOptions, editor: Editor): Promise<void> {
  return run(options, async (session) => outcomeReport(await editWith(options, session, editor)));
}
