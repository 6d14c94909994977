import type { Command } from 'commander';
import type { SetDrift, SetList } from '../../core/contract/commands/sets.ts';
import { describeDifference } from '../../core/contract/describe-sets.ts';
import { t } from '../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { problemJson, problemText } from '../problems.ts';
import { type Painted, paint, table } from '../terminal.ts';
import { addWritingCommand, runEdit, type WritingOptions } from '../writing.ts';

function listText({ sets, current }: SetList): Painted[] {
  if (sets.length === 0) return [paint(t('cli.sets.none'))];
  return table(
    [t('cli.sets.column.set'), t('cli.sets.column.servers'), t('cli.sets.column.drift')],
    sets.map(({ name, on, total, drift }) => [
      name === current ? { text: t('cli.sets.current', { set: name }), style: 'bold' } : name,
      t('sets.count', { on, total }),
      drift === null ? t('sets.drift.unknown') : t('sets.drift', { count: drift }),
    ]),
  );
}

function driftText(set: string, { differences, notes }: SetDrift): Painted[] {
  const lines = differences.length > 0 ? differences.map(describeDifference) : [t('sets.same', { set })];
  return [...lines.map((line) => paint(line)), ...notes.map((note) => paint(problemText(note), 'yellow'))];
}

export function addSets(program: Command): void {
  const sets = program.command('sets').description(t('cli.sets'));

  // `addCommand` takes no options, so this one is made apart and then added as the default.
  const list = addCommand(sets.createCommand().copyInheritedSettings(sets), 'list', t('cli.sets.list'));
  sets.addCommand(list, { isDefault: true });
  list.action((options: CommonOptions) =>
    run(options, async ({ call }) => {
      const all = await call('sets.list', {});
      return { json: all, text: () => listText(all) };
    }),
  );

  addCommand(sets, 'show <name>', t('cli.sets.show')).action((name: string, options: CommonOptions) =>
    run(options, async ({ call }) => {
      const drift = await call('sets.drift', { name });
      return { json: { ...drift, notes: drift.notes.map(problemJson) }, text: () => driftText(name, drift) };
    }),
  );

  addCommand(sets, 'save <name>', t('cli.sets.save'))
    .option('--replace', t('cli.sets.replace'))
    .action((name: string, options: CommonOptions & { replace?: boolean }) =>
      run(options, async ({ call }) => {
        const saved = await call('sets.save', { name, replace: options.replace });
        return {
          json: saved,
          text: () => [paint(t('cli.sets.saved', { name: saved.name, on: saved.on, total: saved.total }))],
        };
      }),
    );

  addWritingCommand(sets, 'apply <name>', t('cli.sets.apply')).action((name: string, options: WritingOptions) =>
    runEdit(options, (call, writing) => call('sets.apply', { name, ...writing })),
  );

  addCommand(sets, 'rename <name> <new-name>', t('cli.sets.rename')).action(
    (name: string, to: string, options: CommonOptions) => runEdit(options, (call) => call('sets.rename', { name, to })),
  );

  addCommand(sets, 'remove <name>', t('cli.sets.remove')).action((name: string, options: CommonOptions) =>
    runEdit(options, (call) => call('sets.remove', { name })),
  );

  addCommand(sets, 'profile <name> [profile]', t('cli.sets.profile'))
    .option('--dry-run', t('cli.option.dry-run'))
    .action((name: string, profile: string | undefined, options: WritingOptions) =>
      runEdit(options, (call, { scope: _, ...writing }) =>
        call('sets.profile', { name, profile: profile ?? options.profile, ...writing }),
      ),
    );
}
