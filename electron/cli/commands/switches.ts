import type { Command } from 'commander';
import { t } from '../../core/contract/messages/index.ts';
import { run } from '../action.ts';
import { addWritingCommand, outcomeReport, type WritingOptions, writing } from '../outcome.ts';

export function addSwitches(program: Command): void {
  for (const verb of ['enable', 'disable'] as const) {
    addWritingCommand(program, `${verb} <server> [tool]`, t(`cli.${verb}`)).action(
      (server: string, tool: string | undefined, options: WritingOptions) =>
        run(options, async ({ call }) => {
          const input = { server, enabled: verb === 'enable', ...writing(options) };
          return outcomeReport(
            await (tool === undefined ? call('server.switch', input) : call('tool.switch', { ...input, tool })),
          );
        }),
    );
  }
}
