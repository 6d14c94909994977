import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type ChosenStore, isLeftOver, ownedBy, type StoredKey } from '../../../core/contract/api-keys.ts';
import { describeProblem } from '../../../core/contract/describe.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { Outcome } from '../../../core/contract/outcome.ts';
import { refuse } from '../../../core/contract/problem.ts';
import { run, type Session } from '../../action.ts';
import { misuse } from '../../arguments.ts';
import { ask, askLine } from '../../ask.ts';
import { problemJson } from '../../problems.ts';
import { type Cell, type Painted, paint, remark, table } from '../../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, runEdit, type WritingOptions } from '../../writing.ts';

export function chosenStore({ keychain, dotenv }: WritingOptions): ChosenStore | undefined {
  return keychain ? 'keychain' : dotenv ? 'dotenv' : undefined;
}

/** For a command in which `--keychain` and `--dotenv` name the store of one key, and not that of all new ones. */
export function withoutStore(options: WritingOptions): WritingOptions {
  return { ...options, keychain: false, dotenv: false };
}

function row(key: StoredKey): Cell[] {
  const { name, store, users, usedElsewhere, problem } = key;
  const servers = [...new Set(users.map(({ server }) => server)), ...(usedElsewhere ? [t('keys.elsewhere')] : [])];
  const place = t(`keys.store.${store}`);
  return [
    name,
    isLeftOver(key) ? { text: t('keys.nothing'), style: 'yellow' } : servers.join(', '),
    problem ? { text: `${place}: ${describeProblem(problem)}`, style: 'red' } : place,
  ];
}

/** The keys that are kept outside the config. */
export function storedText(keys: readonly StoredKey[]): Painted[] {
  const stored = keys.filter(({ store }) => store !== 'config');
  if (stored.length === 0) return [];
  return [
    paint(''),
    ...table([t('cli.column.key'), t('keys.cli.column.users'), t('keys.cli.column.store')], stored.map(row)),
    ...(stored.some(isLeftOver) ? [paint(''), paint(t('keys.cli.hint.unused'))] : []),
  ];
}

export function keyJson({ problem, ...key }: StoredKey): object {
  return { ...key, unused: isLeftOver(key), problem: problem && problemJson(problem) };
}

function removeKeys(
  keys: readonly StoredKey[],
  options: WritingOptions,
  session: Session,
  server?: string,
): Promise<Outcome> {
  const ids = keys.map(({ id }) => id);
  return editWith(options, session, (call, { scope: _, ...writing }) =>
    call('secrets.remove', { ids, server, ...writing }),
  );
}

/** Has `remove` remove a server, and then offers to remove the keys that only this server used. */
export async function offeringKeys(
  server: string,
  options: WritingOptions & { readonly removeSecrets?: boolean },
  session: Session,
  remove: () => Promise<Outcome>,
): Promise<Outcome> {
  const keys = options.dryRun ? [] : ownedBy(await session.call('secrets.keys', { server }), server);
  const outcome = await remove();
  const isGone = !outcome.notes.some(({ code }) => code === 'still-defined') && !options.scope;
  if (keys.length === 0 || !isGone) return outcome;
  const names = keys.map(({ name }) => name).join(', ');
  if (options.removeSecrets || (await ask(t('keys.cli.ask-remove', { names }))) === 'y') {
    await removeKeys(keys, options, session);
    remark(t('change.keys-removed', { keys: names }));
  } else remark(t('keys.cli.kept', { names }), 'yellow');
  return outcome;
}

export function addEntering(program: Command): void {
  addWritingCommand(program, 'set-secret <server> <name>', t('keys.cli.set'))
    .option('--all', t('keys.cli.option.all'))
    .action(async (server: string, name: string, options: WritingOptions & { all?: boolean }) => {
      const value = await (process.stdin.isTTY ? askLine(t('keys.cli.prompt'), true) : text(process.stdin));
      const input = { server, name, value, store: chosenStore(options), forAll: options.all };
      await runEdit(withoutStore(options), (call, { scope: _, ...writing }) =>
        call('secrets.set', { ...input, ...writing }),
      );
    });

  addWritingCommand(program, 'remove-secret [server] [name]', t('keys.cli.remove'))
    .option('--unused', t('keys.cli.option.unused'))
    .action(
      (
        server: string | undefined,
        name: string | undefined,
        options: WritingOptions & { unused?: boolean },
        command: Command,
      ) => {
        if (options.unused ? server !== undefined : name === undefined) misuse(command, t('keys.cli.name-or-unused'));
        return run(options, async (session) => {
          const isNamed = (key: StoredKey): boolean =>
            key.name === name || key.users.some((user) => user.server === server && user.name === name);
          const keys = (await session.call('secrets.keys', { server })).filter(options.unused ? isLeftOver : isNamed);
          if (server !== undefined && keys.length === 0) refuse('key-gone');
          return outcomeReport(await removeKeys(keys, options, session, server));
        });
      },
    );
}
