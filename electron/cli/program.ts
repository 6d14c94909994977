import { Command } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { t } from '../core/contract/messages/index.ts';
import { EXIT } from './action.ts';
import { explain } from './help.ts';
import { paint } from './terminal.ts';

const GROUPS = [
  [
    'everyday',
    [
      async () => (await import('./commands/list.ts')).addList,
      async () => (await import('./commands/switches.ts')).addSwitches,
      async () => (await import('./commands/check.ts')).addCheck,
      async () => (await import('./commands/tools.ts')).addTools,
      async () => (await import('./commands/history.ts')).addHistory,
      async () => (await import('./commands/open.ts')).addOpen,
    ],
  ],
  [
    'model',
    [
      async () => (await import('./commands/limits.ts')).addLimits,
      async () => (await import('./commands/context.ts')).addContext,
      async () => (await import('./commands/sets.ts')).addSets,
      async () => (await import('./commands/tool-changes.ts')).addToolChanges,
    ],
  ],
  [
    'repair',
    [
      async () => (await import('./commands/call.ts')).addCall,
      async () => (await import('./commands/doctor.ts')).addDoctor,
      async () => (await import('./commands/fix.ts')).addFix,
      async () => (await import('./commands/codex.ts')).addCodex,
    ],
  ],
  [
    'servers',
    [
      async () => (await import('./commands/definitions.ts')).addDefinitions,
      async () => (await import('./commands/settings.ts')).addSettings,
      async () => (await import('./commands/import.ts')).addImport,
      async () => (await import('./commands/registry.ts')).addRegistry,
    ],
  ],
  [
    'secrets',
    [
      async () => (await import('./commands/auth.ts')).addAuth,
      async () => (await import('./commands/keys.ts')).addKeys,
    ],
  ],
  ['sharing', [async () => (await import('./commands/sharing.ts')).addSharing]],
  [
    'projects',
    [
      async () => (await import('./commands/projects.ts')).addProjects,
      async () => (await import('./commands/dependents.ts')).addDependents,
    ],
  ],
  ['help', [async () => (await import('./commands/completion.ts')).addCompletion]],
] as const;

/** The commands up to the `wanted` one. Loading them all takes as long as running one. */
export async function createProgram(wanted?: string): Promise<Command> {
  const program = explain(new Command('patchbay'))
    .description(t('cli.about'))
    .version(version)
    .configureOutput({ outputError: (text, write) => write(paint(text)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));

  for (const [group, adders] of GROUPS) {
    program.commandsGroup(t(`cli.group.${group}`));
    for (const adder of adders) {
      (await adder())(program);
      if (program.commands.some((command) => command.name() === wanted)) return program;
    }
  }
  return program.helpCommand(true);
}
