import type { Command } from 'commander';
import { describeProblem } from '../../../core/contract/describe.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { problemOf, refuse } from '../../../core/contract/problem.ts';
import { joinPieces, type RunReport, type Weight } from '../../../core/contract/test-calls.ts';
import { EXIT, type Session } from '../../action.ts';
import { ask, hasTerminal, isWindowsProgram } from '../../ask.ts';
import { paint, remark } from '../../terminal.ts';
import { runTraced } from '../servers/trace.ts';
import { attend, RUN } from './attend.ts';
import { addOffers } from './offers.ts';
import { addSendingCommand, jsonObject, resultText, type SendingOptions } from './sending.ts';

type CallOptions = SendingOptions & { readonly yes?: boolean; readonly asModel?: boolean };

/** Where nobody can be asked, naming the tool is the consent, unless a person may be there unseen. */
async function callWithConsent(
  session: Session,
  server: string,
  name: string,
  options: CallOptions,
): Promise<RunReport> {
  const order = { kind: 'tool', name, args: options.args ?? {} } as const;
  const approved = options.yes || !(hasTerminal() || isWindowsProgram);
  try {
    return await attend(session, server, { ...order, approved }, options.answer);
  } catch (error) {
    const cause = problemOf(error);
    if (cause.code !== 'call-asks' && cause.code !== 'call-refused') throw error;
    if (!hasTerminal()) {
      remark(t('test-calls.cli.needs-yes'), 'yellow');
      throw error;
    }
    if ((await ask(t('test-calls.cli.ask-run', { question: describeProblem(cause) }))) !== 'y')
      refuse('request-cancelled');
    return attend(session, server, { ...order, approved: true }, options.answer);
  }
}

function remarkOn({ tokens, limit, truncated, toolLimit, limitBinds }: Weight, ms: number): void {
  remark(
    t(truncated ? 'test-calls.cli.cut' : 'test-calls.cli.whole', { ms, tokens, limit }),
    truncated ? 'yellow' : 'dim',
  );
  if (toolLimit !== null && !limitBinds) remark(t('test-calls.weight.not-binding', { toolLimit }), 'yellow');
}

export function addTestCalls(program: Command): void {
  addSendingCommand(program, 'call <server> <tool>', t('cli.call'))
    .option('--args <json>', t('cli.option.args'), jsonObject)
    .option('--as-model', t('test-calls.cli.option.as-model'))
    .option('-y, --yes', t('test-calls.cli.option.yes'))
    .action((server: string, tool: string, options: CallOptions) =>
      runTraced(options, async (session) => {
        const { ms, isError } = await callWithConsent(session, server, tool, options);
        const showSecrets = options.showSecrets || options.json;
        const whole = await session.call('test-calls.whole', { run: RUN, showSecrets });
        const weight = await session.call('test-calls.weigh', { run: RUN });
        const seen = options.asModel
          ? await joinPieces((page) =>
              session.call('test-calls.piece', { run: RUN, part: 'model', page, bulk: true, showSecrets }),
            )
          : undefined;
        const { tokens, truncated, limit, limitBinds } = weight;
        return {
          json: { result: whole.result, ms, tokens, truncated, limit, limitBinds, seen },
          text() {
            remarkOn(weight, ms);
            return seen === undefined ? resultText(whole) : [paint(seen)];
          },
          exitCode: isError ? EXIT.failed : EXIT.ok,
        };
      }),
    );
  addOffers(program);
}
