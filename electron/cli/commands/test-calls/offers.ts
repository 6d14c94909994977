import type { Command } from 'commander';
import type { Order } from '../../../core/contract/commands/test-calls.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { refuse } from '../../../core/contract/problem.ts';
import type { Instructions, Listing, Prompt, Resource } from '../../../core/contract/test-calls.ts';
import type { Report, Session } from '../../action.ts';
import { type Painted, paint, remark, table } from '../../terminal.ts';
import { addTracedCommand, runTraced, type TracedOptions } from '../servers/trace.ts';
import { attend, RUN } from './attend.ts';
import { addSendingCommand, jsonObject, resultText, type SendingOptions } from './sending.ts';

function listingReport<Item>(
  listing: Listing<Item>,
  empty: string,
  text: (items: readonly Item[]) => Painted[],
): Report {
  const { items, isCut } = listing.kind === 'listed' ? listing : refuse('server-stopped');
  if (isCut) remark(t('test-calls.list.cut', { count: items.length }), 'yellow');
  return { json: items, text: () => (items.length > 0 ? text(items) : [paint(empty)]) };
}

function firstLine(text: string): string {
  return text.trim().split('\n', 1).join();
}

function resourcesText(resources: readonly Resource[]): Painted[] {
  const rows = resources.map(({ uri, name, mimeType = '' }) => [uri, name, mimeType]);
  return table(
    [t('test-calls.cli.column.uri'), t('test-calls.cli.column.name'), t('test-calls.cli.column.type')],
    rows,
  );
}

function promptsText(prompts: readonly Prompt[]): Painted[] {
  const rows = prompts.map(({ name, description, arguments: asked }) => [
    name,
    asked.map((one) => (one.required ? one.name : `[${one.name}]`)).join(' '),
    firstLine(description),
  ]);
  return table(
    [t('test-calls.cli.column.name'), t('test-calls.cli.column.arguments'), t('test-calls.cli.column.description')],
    rows,
  );
}

function instructionsText({ text, characters, upFront }: Instructions): Painted[] {
  if (text === '') return [paint(t('test-calls.instructions.none'))];
  remark(t(`test-calls.instructions.${upFront.extent}`, { characters }), 'dim');
  const { start, end } = upFront;
  return [(paint(text.slice(0, start)) + paint(text.slice(start, end), 'bold') + paint(text.slice(end))) as Painted];
}

async function fetched(session: Session, server: string, order: Order, options: SendingOptions): Promise<Report> {
  const { ms } = await attend(session, server, order, options.answer);
  const whole = await session.call('test-calls.whole', { run: RUN, showSecrets: options.showSecrets });
  return { json: { result: whole.result, ms }, text: () => resultText(whole) };
}

/** The commands for what a server offers besides its tools. */
export function addOffers(program: Command): void {
  addSendingCommand(program, 'resources <server> [uri]', t('test-calls.cli.resources')).action(
    (server: string, uri: string | undefined, options: SendingOptions) =>
      runTraced(options, async (session) => {
        if (uri !== undefined) return fetched(session, server, { kind: 'resource', uri }, options);
        const listing = await session.call('test-calls.resources', { server, start: true });
        return listingReport(listing, t('test-calls.resources.none'), resourcesText);
      }),
  );

  addSendingCommand(program, 'prompts <server> [name]', t('test-calls.cli.prompts'))
    .option('--args <json>', t('test-calls.cli.option.prompt-args'), jsonObject)
    .action((server: string, name: string | undefined, options: SendingOptions) =>
      runTraced(options, async (session) => {
        if (name === undefined) {
          const listing = await session.call('test-calls.prompts', { server, start: true });
          return listingReport(listing, t('test-calls.prompts.none'), promptsText);
        }
        return fetched(session, server, { kind: 'prompt', name, args: options.args ?? {} }, options);
      }),
    );

  addTracedCommand(program, 'instructions <server>', t('test-calls.cli.instructions')).action(
    (server: string, options: TracedOptions) =>
      runTraced(options, async ({ call }) => {
        const marked = (await call('test-calls.instructions', { server, start: true })) ?? refuse('server-stopped');
        const { text, upFront, openingEnd } = marked;
        const json = { instructions: text, upFront: upFront.text, opening: text.slice(0, openingEnd) };
        return { json, text: () => instructionsText(marked) };
      }),
  );
}
