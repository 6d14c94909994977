import type { Command } from 'commander';
import { t } from '../../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { onOrOff, savedReport } from '../../arguments.ts';
import { hasTerminal } from '../../ask.ts';
import { askingConsent } from '../../consent.ts';
import { paint } from '../../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, runEdit, type WritingOptions } from '../../writing.ts';

type LimitOptions = WritingOptions & { readonly enforce?: boolean };

export function addLimits(program: Command): void {
  addWritingCommand(program, 'limit <server> <tool> <tokens>', t('cli.limit'))
    .option('--no-enforce', t('cli.option.no-enforce'))
    .action((server: string, tool: string, tokens: string, options: LimitOptions) =>
      runEdit(options, (call, writing) =>
        call('tools.limit', {
          server,
          tool,
          limit: tokens === 'none' ? '' : tokens,
          enforce: options.enforce,
          askCost: hasTerminal(),
          ...writing,
        }),
      ),
    );

  addWritingCommand(program, 'enforce <server>', t('cli.enforce'))
    .addArgument(onOrOff())
    .action((server: string, state: string, options: WritingOptions) =>
      runEdit(options, (call, writing) => call('tools.enforceLimits', { server, enabled: state === 'on', ...writing })),
    );

  addWritingCommand(program, 'suggest <server>', t('cli.suggest'))
    .option('--enforce', t('cli.option.enforce'))
    .option('--no-enforce', t('cli.option.no-enforce'))
    .action((server: string, options: LimitOptions) =>
      run(options, async (session) => {
        const outcome = await editWith(
          { ...options, dryRun: options.dryRun || !options.yes },
          session,
          (call, writing) => call('tools.suggestLimits', { server, enforce: options.enforce, ...writing }),
        );
        const { json, text } = outcomeReport(outcome);
        return { json, text: () => [...text(), ...(outcome.kind === 'preview' ? [paint(t('cli.hint.suggest'))] : [])] };
      }),
    );

  addCommand(program, 'seed-limits <server>', t('cli.seed'))
    .addArgument(onOrOff())
    .action((server: string, state: string, options: CommonOptions) =>
      run(options, ({ call }) =>
        askingConsent({}, (consent) => call('tools.seedLimits', { server, enabled: state === 'on', ...consent })).then(
          savedReport,
        ),
      ),
    );
}
