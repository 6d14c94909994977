import type { Command } from 'commander';
import type { ApiKey } from '../../../core/contract/commands/secrets.ts';
import { describeProblem } from '../../../core/contract/describe.ts';
import { spellPath } from '../../../core/contract/key-path.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { Problem } from '../../../core/contract/problem.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { keyPath } from '../../arguments.ts';
import { askingConsent } from '../../consent.ts';
import { problemJson, problemText } from '../../problems.ts';
import { type Cell, type Painted, paint, remark, table } from '../../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, type WritingOptions } from '../../writing.ts';
import { addEntering, chosenStore, keyJson, storedText, withoutStore } from './entering.ts';

/** Where the secret can go, or why it has to stay. */
function destination({ path, layer, move }: ApiKey): string | Problem {
  if ('variable' in move) return move.variable;
  return path[0] === 'args' && layer.kind === 'user' ? t('keys.store.keychain') : move.obstacle;
}

function row(secret: ApiKey): Cell[] {
  const { server, path, layer } = secret;
  const to = destination(secret);
  return [
    server,
    spellPath(path),
    { text: t(`layer.${layer.kind}`), style: layer.kind === 'project' ? 'red' : undefined },
    typeof to === 'string' ? to : { text: describeProblem(to), style: 'dim' },
  ];
}

function secretsText(secrets: readonly ApiKey[]): Painted[] {
  if (secrets.length === 0) return [paint(t('secrets.cli.none'))];
  return [
    ...table(
      [t('cli.column.server'), t('cli.column.key'), t('cli.column.layer'), t('secrets.cli.column.move')],
      secrets.map(row),
    ),
    paint(''),
    ...(secrets.some(({ layer }) => layer.kind === 'project') ? [paint(t('secrets.cli.in-project'), 'red')] : []),
    ...(secrets.some((secret) => typeof destination(secret) === 'string') ? [paint(t('secrets.cli.hint.move'))] : []),
  ];
}

function secretJson({ move, ...key }: ApiKey): object {
  return { ...key, ...('variable' in move ? move : { obstacle: problemJson(move.obstacle) }) };
}

export function addSecrets(program: Command): void {
  addCommand(program, 'secrets [server]', t('secrets.cli.list'))
    .option('--all', t('keys.cli.option.every'))
    .action((server: string | undefined, options: CommonOptions & { all?: boolean }) =>
      run(options, async ({ call }) => {
        const secrets = await call('secrets.list', { server });
        for (const notice of await call('projects.notices', {})) remark(problemText(notice), 'yellow');
        const keys = await call('secrets.keys', { server });
        return {
          json: options.all ? keys.map(keyJson) : secrets.map(secretJson),
          text: () => [...secretsText(secrets), ...storedText(keys)],
        };
      }),
    );

  addWritingCommand(program, 'move-secrets <server>', t('secrets.cli.move'))
    .argument('[key]', '', keyPath)
    .action((server: string, path: string[] | undefined, options: WritingOptions) =>
      run(options, async (session) => {
        const store = chosenStore(options);
        const outcome = await editWith(withoutStore(options), session, (call, { scope: _, ...writing }) =>
          store
            ? call('secrets.moveTo', { server, name: path && spellPath(path), store, ...writing })
            : call('secrets.move', { server, path, ...writing }),
        );
        const { json, text } = outcomeReport(outcome);
        const isMoved = 'delivery' in outcome && outcome.delivery === 'dotenv';
        const isInHistory = isMoved && (await session.call('secrets.purge', { server, dryRun: true })).entries > 0;
        return {
          json,
          text: () => [...text(), ...(isInHistory ? [paint(t('secrets.cli.hint.purge', { server }))] : [])],
        };
      }),
    );

  addEntering(program);

  addCommand(program, 'purge-secrets <server>', t('secrets.cli.purge'))
    .option('--dry-run', t('secrets.cli.option.purge-dry-run'))
    .option('--yes', t('secrets.cli.option.purge-yes'))
    .action((server: string, options: WritingOptions) =>
      run(options, async ({ call }) => {
        const { dryRun = false } = options;
        const purged = await askingConsent(options, (consent) => call('secrets.purge', { server, dryRun, ...consent }));
        return {
          // Scripts written for version 0.1 read `deleted`.
          json: { ...purged, deleted: 0 },
          text: () => [
            paint(t('secrets.cli.purged', { ...purged, dryRun })),
            ...(purged.inConfig > 0 ? [paint(t('secrets.cli.purge.in-config', purged), 'yellow')] : []),
          ],
        };
      }),
    );
}
