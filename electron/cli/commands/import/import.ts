import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import {
  type Batch,
  type ExportFormat,
  exportFormats,
  type OtherClient,
  otherClients,
} from '../../../core/contract/import.ts';
import { say, t } from '../../../core/contract/messages/index.ts';
import { ProblemError, problem, refuse } from '../../../core/contract/problem.ts';
import { addCommand, type CommonOptions, run, type Session } from '../../action.ts';
import { misuse } from '../../arguments.ts';
import { problemText } from '../../problems.ts';
import { paint, remark } from '../../terminal.ts';
import { addImportingCommand, type ImportOptions, importBatch, withPair, withWord } from './batch.ts';

async function read({ call }: Session, file: string | undefined, client: OtherClient | undefined): Promise<Batch> {
  const batch = await (file === undefined
    ? call('import.find', { client })
    : file === '-'
      ? call('import.text', { text: await (await import('node:stream/consumers')).text(process.stdin) })
      : call('import.file', { file }));
  const [first = problem('import-none-found'), ...others] = batch.problems;
  const isEmpty = file === undefined && batch.clients.length === 0;
  for (const unread of isEmpty ? others : batch.problems) remark(problemText(unread), 'yellow');
  if (isEmpty) throw new ProblemError(first);
  return batch;
}

function writeNew(file: string, text: string): void {
  if (existsSync(file)) refuse('export-file-exists', { file });
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    refuse('write-failed', { file, reason: (error as Error).message });
  }
}

export function addImport(program: Command): void {
  addImportingCommand(program, 'import [file]', t('cli.import'))
    .addOption(new Option('--from <client>', t('cli.import.from')).choices(otherClients))
    .option('--only <server>', t('cli.import.only'), withWord)
    .option('--rename <OLD=NEW>', t('cli.import.rename'), withPair)
    .action((file: string | undefined, options: ImportOptions & { from?: OtherClient }, command: Command) => {
      if (file !== undefined && options.from) misuse(command, t('cli.import.file-or-client'));
      return run(options, async (session) => importBatch(session, await read(session, file, options.from), options));
    });

  addCommand(program, 'export [servers...]', t('cli.export'))
    .addOption(new Option('--format <format>', t('cli.export.format')).choices(exportFormats).default('codex'))
    .option('--output <file>', t('cli.export.output'))
    .option('--release <value>', t('cli.export.release'), withWord)
    .action((names: string[], options: CommonOptions & { format: ExportFormat; output?: string; release?: string[] }) =>
      run(options, async ({ call }) => {
        const { format, output, release: released } = options;
        const { text, file, notes, withheld } = await call('import.export', {
          servers: names.length > 0 ? names : undefined,
          format,
          released,
        });
        const ids = withheld.map(({ id }) => id);
        if (released?.some((id) => !ids.includes(id)))
          refuse('export-not-withheld', { values: ids.join(', ') || 'none' });
        if (output !== undefined) writeNew(output, text);
        if (!options.json) for (const note of notes) remark(say(note), 'yellow');
        const left = withheld.flatMap(({ id, isReleased }) => (isReleased ? [] : id));
        if (!options.json && left.length > 0) remark(t('cli.export.withheld', { values: left.join(', ') }), 'dim');
        return {
          json: { text, file: output ?? file, notes: notes.map(say), withheld },
          text: () => [paint(output === undefined ? text.trimEnd() : t('cli.export.written', { file: output }))],
        };
      }),
    );
}
