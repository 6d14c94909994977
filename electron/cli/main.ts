#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { t } from '../core/contract/messages/index.ts';
import { EXIT } from './action.ts';
import { addCall } from './commands/call.ts';
import { addCheck } from './commands/check.ts';
import { addHistory } from './commands/history.ts';
import { addLimit } from './commands/limit.ts';
import { addList } from './commands/list.ts';
import { addSwitches } from './commands/switches.ts';
import { paint } from './terminal.ts';

const program = new Command('patchbay')
  .description(t('cli.about'))
  .version(version)
  .configureOutput({ outputError: (text, write) => write(paint(text)) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));

for (const add of [addList, addCheck, addCall, addSwitches, addLimit, addHistory]) add(program);

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void program.parseAsync();
