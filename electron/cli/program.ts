import { Command } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { type MessageKey, t } from '../core/contract/messages/index.ts';
import { EXIT } from './action.ts';
import { isWindowsProgram } from './ask.ts';
import { explain } from './help.ts';
import { paint } from './terminal.ts';

type Adder = () => Promise<(program: Command) => void>;

/** The files of commands. A command that is a key here loads only its own file; any other, all up to its own. */
const GROUPS: readonly (readonly [Extract<MessageKey, `cli.group.${string}`>, Record<string, Adder>])[] = [
  [
    'cli.group.everyday',
    {
      list: async () => (await import('./commands/servers/list.ts')).addList,
      disable: async () => (await import('./commands/servers/switches.ts')).addSwitches,
      check: async () => (await import('./commands/servers/check.ts')).addCheck,
      tools: async () => (await import('./commands/tools/list.ts')).addTools,
      history: async () => (await import('./commands/history.ts')).addHistory,
      open: async () => (await import('./commands/open.ts')).addOpen,
    },
  ],
  [
    'cli.group.model',
    {
      limit: async () => (await import('./commands/tools/limits.ts')).addLimits,
      activity: async () => (await import('./commands/activity.ts')).addActivity,
      context: async () => (await import('./commands/context.ts')).addContext,
      sets: async () => (await import('./commands/sets.ts')).addSets,
      changes: async () => (await import('./commands/changes.ts')).addChanges,
    },
  ],
  [
    'cli.group.testing',
    {
      call: async () => (await import('./commands/test-calls/call.ts')).addTestCalls,
      doctor: async () => (await import('./commands/doctor.ts')).addDoctor,
      fix: async () => (await import('./commands/diagnosis.ts')).addDiagnosis,
      status: async () => (await import('./commands/daemon.ts')).addDaemon,
    },
  ],
  [
    'cli.group.servers',
    {
      add: async () => (await import('./commands/definitions.ts')).addDefinitions,
      set: async () => (await import('./commands/settings.ts')).addSettings,
      import: async () => (await import('./commands/import/import.ts')).addImport,
      registry: async () => (await import('./commands/import/registry.ts')).addRegistry,
    },
  ],
  [
    'cli.group.safety',
    {
      audit: async () => (await import('./commands/safety.ts')).addAudit,
      sandbox: async () => (await import('./commands/sandbox.ts')).addSandbox,
      update: async () => (await import('./commands/updates.ts')).addUpdates,
    },
  ],
  [
    'cli.group.secrets',
    {
      login: async () => (await import('./commands/sign-in.ts')).addSignIn,
      secrets: async () => (await import('./commands/secrets/secrets.ts')).addSecrets,
    },
  ],
  [
    'cli.group.sharing',
    {
      share: async () => (await import('./commands/launcher.ts')).addLauncher,
    },
  ],
  [
    'cli.group.projects',
    {
      projects: async () => (await import('./commands/projects/trust.ts')).addProjects,
      lint: async () => (await import('./commands/projects/team.ts')).addTeam,
      dependents: async () => (await import('./commands/projects/dependents.ts')).addDependents,
    },
  ],
  [
    'cli.group.help',
    {
      completion: async () => (await import('./commands/completion/completion.ts')).addCompletion,
    },
  ],
];

/** It stops at the `wanted` command, since loading them all takes as long as running one. */
export async function createProgram(wanted?: string): Promise<Command> {
  if (isWindowsProgram) (await import('./windows-console.ts')).takeConsoleInput();
  const program = explain(new Command('patchbay'))
    .description(t('cli.about'))
    .version(version)
    .configureOutput({ outputError: (text, write) => write(paint(text)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));

  const files = GROUPS.flatMap(([group, adders]) =>
    Object.entries(adders).map(([name, add]) => ({ group, name, add })),
  );
  const likely = files.find(({ name }) => name === wanted);
  for (const { group, add } of likely ? [likely] : files) {
    (await add())(program.commandsGroup(t(group)));
    if (program.commands.some((command) => command.name() === wanted)) return program;
  }
  return program.helpCommand(true);
}
