import type { Command } from 'commander';
import { t } from '../../core/contract/messages/index.ts';
import { run } from '../action.ts';
import { addWritingCommand, outcomeReport, type WritingOptions, writing } from '../outcome.ts';

export function addLimit(program: Command): void {
  addWritingCommand(program, 'limit <server> <tool> <tokens>', t('cli.limit')).action(
    (server: string, tool: string, tokens: string, options: WritingOptions) =>
      run(options, async ({ call }) => {
        const limit = tokens === 'none' ? '' : tokens;
        return outcomeReport(await call('tool.limit', { server, tool, limit, ...writing(options) }));
      }),
  );
}
