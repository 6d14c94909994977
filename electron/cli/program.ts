import { Command } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { t } from '../core/contract/messages/index.ts';
import { EXIT } from './action.ts';
import { addAuth } from './commands/auth.ts';
import { addCall } from './commands/call.ts';
import { addCheck } from './commands/check.ts';
import { addCodex } from './commands/codex.ts';
import { addCompletion } from './commands/completion.ts';
import { addContext } from './commands/context.ts';
import { addDefinitions } from './commands/definitions.ts';
import { addDependents } from './commands/dependents.ts';
import { addDoctor } from './commands/doctor.ts';
import { addFix } from './commands/fix.ts';
import { addHistory } from './commands/history.ts';
import { addImport } from './commands/import.ts';
import { addKeys } from './commands/keys.ts';
import { addLimits } from './commands/limits.ts';
import { addList } from './commands/list.ts';
import { addOpen } from './commands/open.ts';
import { addProjects } from './commands/projects.ts';
import { addRegistry } from './commands/registry.ts';
import { addSets } from './commands/sets.ts';
import { addSettings } from './commands/settings.ts';
import { addSharing } from './commands/sharing.ts';
import { addSwitches } from './commands/switches.ts';
import { addToolChanges } from './commands/tool-changes.ts';
import { addTools } from './commands/tools.ts';
import { explain } from './help.ts';
import { paint } from './terminal.ts';

const GROUPS = [
  ['everyday', [addList, addSwitches, addCheck, addTools, addHistory, addOpen]],
  ['model', [addLimits, addContext, addSets, addToolChanges]],
  ['repair', [addCall, addDoctor, addFix, addCodex]],
  ['servers', [addDefinitions, addSettings, addImport, addRegistry]],
  ['secrets', [addAuth, addKeys]],
  ['sharing', [addSharing]],
  ['projects', [addProjects, addDependents]],
  ['help', [addCompletion]],
] as const;

/** The commands up to the `wanted` one. Describing them all takes as long as running one. */
export function createProgram(wanted?: string): Command {
  const program = explain(new Command('patchbay'))
    .description(t('cli.about'))
    .version(version)
    .configureOutput({ outputError: (text, write) => write(paint(text)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));

  for (const [group, adders] of GROUPS) {
    program.commandsGroup(t(`cli.group.${group}`));
    for (const add of adders) {
      add(program);
      if (program.commands.some((command) => command.name() === wanted)) return program;
    }
  }
  return program.helpCommand(true);
}
