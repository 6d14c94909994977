#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { t } from '../core/contract/messages/index.ts';
import { EXIT } from './action.ts';
import { addAuth } from './commands/auth.ts';
import { addCall } from './commands/call.ts';
import { addCheck } from './commands/check.ts';
import { addCodex } from './commands/codex.ts';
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
import { addProjects } from './commands/projects.ts';
import { addRegistry } from './commands/registry.ts';
import { addSets } from './commands/sets.ts';
import { addSettings } from './commands/settings.ts';
import { addSharing } from './commands/sharing.ts';
import { addSwitches } from './commands/switches.ts';
import { addToolChanges } from './commands/tool-changes.ts';
import { addTools } from './commands/tools.ts';
import { paint } from './terminal.ts';

const program = new Command('patchbay')
  .description(t('cli.about'))
  .version(version)
  .configureOutput({ outputError: (text, write) => write(paint(text)) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));

const everyday = [addList, addSwitches, addCheck, addCall, addTools, addLimits, addHistory];
for (const add of [
  ...everyday,
  addDoctor,
  addFix,
  addSettings,
  addDefinitions,
  addAuth,
  addSharing,
  addImport,
  addRegistry,
  addSets,
  addContext,
  addToolChanges,
  addKeys,
  addProjects,
  addDependents,
  addCodex,
]) {
  add(program);
  // Describing every command takes as long as running one, and only help and typos need them all.
  if (program.commands.some((command) => command.name() === process.argv[2])) break;
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void program.parseAsync();
