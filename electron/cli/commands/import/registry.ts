import type { Command } from 'commander';
import { describeAge } from '../../../core/contract/describe.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { RegistryEntry, RegistryPage } from '../../../core/contract/registry.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { problemJson, problemText } from '../../problems.ts';
import { type Cell, type Painted, paint, remark, table } from '../../terminal.ts';
import { addImportingCommand, type ImportOptions, importBatch } from './batch.ts';

function row({ name, version, ways, description, deprecated }: RegistryEntry): Cell[] {
  const kinds = new Set(ways.flatMap(({ kind, problem }) => (problem ? [] : kind)));
  const about = deprecated ? t('cli.registry.deprecated', { description }) : description;
  return [{ text: name, style: 'bold' }, version, [...kinds].join(', ') || '-', about];
}

function pageText({ entries, unreadable, nextCursor }: RegistryPage): Painted[] {
  const columns = (['version', 'ways', 'description'] as const).map((column) => t(`cli.registry.column.${column}`));
  return [
    ...(entries.length > 0
      ? table([t('cli.column.server'), ...columns], entries.map(row))
      : [paint(t('registry.no-match'))]),
    ...(unreadable > 0 ? [paint(t('registry.unreadable', { count: unreadable }), 'yellow')] : []),
    ...(nextCursor ? [paint(t('cli.registry.next', { cursor: nextCursor }), 'dim')] : []),
  ];
}

export function addRegistry(program: Command): void {
  const registry = program.command('registry').description(t('cli.registry'));

  addCommand(registry, 'search [query]', t('cli.registry.search'))
    .option('--cursor <cursor>', t('cli.registry.cursor'))
    .option('--refresh', t('cli.registry.refresh'))
    .action((query: string | undefined, options: CommonOptions & { cursor?: string; refresh?: boolean }) =>
      run(options, async ({ call }) => {
        const page = await call('import.registry.search', {
          query: query ?? '',
          cursor: options.cursor,
          refresh: options.refresh,
        });
        const { offline, fetchedAt } = page;
        if (offline)
          remark(`${problemText(offline)}\n${t('registry.offline', { age: describeAge(fetchedAt) })}`, 'yellow');
        return { json: { ...page, offline: offline && problemJson(offline) }, text: () => pageText(page) };
      }),
    );

  addImportingCommand(registry, 'install <entry>', t('cli.registry.install'))
    .option('--via <kind>', t('cli.registry.via'))
    .option('--name <name>', t('cli.registry.name'))
    .action((entry: string, options: ImportOptions & { via?: string }) =>
      run(options, async (session) => {
        const [name = '', version] = entry.split('@');
        return importBatch(
          session,
          await session.call('import.registry.choose', { name, version, way: options.via }),
          options,
        );
      }),
    );

  addCommand(registry, 'address [url]', t('cli.registry.address')).action(
    (address: string | undefined, options: CommonOptions) =>
      run(options, async ({ call }) => {
        if (address !== undefined) await call('import.registry.setAddress', { address });
        const now = await call('import.registry.address', {});
        return { json: now, text: () => [paint(now.address)] };
      }),
  );
}
