import { type Command, InvalidArgumentError } from 'commander';
import * as z from 'zod/mini';
import type { CallReport } from '../../core/contract/bench.ts';
import { t } from '../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, EXIT, run } from '../action.ts';
import { type Painted, paint, remark } from '../terminal.ts';

function jsonObject(text: string): Record<string, unknown> {
  try {
    return z.parse(z.record(z.string(), z.unknown()), JSON.parse(text));
  } catch (error) {
    throw new InvalidArgumentError(t('cli.bad-args', { reason: error instanceof SyntaxError ? error.message : '' }));
  }
}

function callText({ result: { content, structuredContent }, ms, tokens, truncated }: CallReport): Painted[] {
  remark(t(truncated ? 'cli.call-cut' : 'cli.call-summary', { ms, tokens }), truncated ? 'yellow' : 'dim');
  const blocks: { type?: unknown; text?: unknown }[] = Array.isArray(content) ? content : [];
  if (blocks.length === 0 && structuredContent !== undefined)
    return [paint(JSON.stringify(structuredContent, null, 2))];
  return blocks.map((block) =>
    typeof block?.text === 'string'
      ? paint(block.text)
      : paint(t('cli.content-block', { type: String(block?.type) }), 'dim'),
  );
}

export function addCall(program: Command): void {
  addCommand(program, 'call <server> <tool>', t('cli.call'))
    .option('--args <json>', t('cli.option.args'), jsonObject)
    .action((server: string, tool: string, options: CommonOptions & { args?: Record<string, unknown> }) =>
      run(options, async ({ call }) => {
        const report = await call('bench.call', { server, tool, args: options.args ?? {} });
        return { json: report, text: () => callText(report), exitCode: report.result.isError ? EXIT.failed : EXIT.ok };
      }),
    );
}
