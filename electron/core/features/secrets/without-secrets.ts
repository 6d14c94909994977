import { dotenvValues, readDotenv } from '../../config/dotenv-file.ts';
import type { Stack } from '../../config/layers.ts';
import { possibleSecrets } from '../../config/literal-secrets.ts';
import { type Server, variablesRead } from '../../config/server.ts';
import type { Draft } from '../../config/writing/draft.ts';
import type { Plan } from '../../config/writing/plan.ts';
import { writtenSettings } from '../../config/written-settings.ts';
import type { Confirmation } from '../../contract/commands/inputs.ts';
import { refuse, warning } from '../../contract/problem.ts';
import { newSecretsOf } from '../../runtime/editing/new-secrets.ts';
import type { Variables } from '../../system/environment.ts';
import { detailsOf, type Move, movesOf, type Stuck } from './moves.ts';
import { byNameRewrites, movedNote, storingRewrites } from './plan.ts';

/** What becomes of the new secrets: their values go to `.env`, or are dropped, or stay in the config. */
type Fates = { readonly moved: Move[]; readonly named: Move[]; readonly staying: Stuck[] };

/** The variables in `.env` that one of these servers reads already, and no other server in any known project. */
function ownVariables({ base }: Draft, servers: readonly Server[], stacks: readonly Stack[], dotenv: string): string[] {
  const entries = [base, ...stacks].flatMap(({ layers }) => layers).flatMap(({ table }) => writtenSettings(table));
  return [...dotenvValues(dotenv).keys()].filter((variable) => {
    const readers = new Set(
      entries.flatMap(([name, settings]) => (variablesRead(settings).includes(variable) ? name : [])),
    );
    return readers.size === 1 && servers.some(({ name }) => readers.has(name));
  });
}

function refuseToSave(stuck: Stuck): never {
  refuse('key-not-saved', { ...detailsOf(stuck), isFixed: stuck.obstacle.code === 'key-not-movable' });
}

/** A secret that `.env` cannot take stops the edit. Only an import, whose preview names each one that stays, goes on. */
function inDotenv({ plan }: Draft, found: readonly (Move | Stuck)[]): Fates {
  const moved = found.filter((move) => 'variable' in move);
  const staying = found.filter((move) => 'obstacle' in move);
  const [fatal] = staying;
  if (fatal && plan.change.key !== 'change.imported') refuseToSave(fatal);
  return { moved, named: [], staying };
}

/** A value that was just typed is dropped. One that the config held, as in a move, has no other copy and goes to `.env`. */
function byName({ base }: Draft, found: readonly (Move | Stuck)[], inherited: Variables): Fates {
  const fates: Fates = { moved: [], named: [], staying: [] };
  for (const move of found.filter(({ path }) => path[0] === 'env')) {
    const { server, layer, path } = move;
    const [, variable = ''] = path;
    const value = server.settings.env?.[variable];
    const wasHeld = base.servers.some(
      ({ name, settings }) => name === server.name && settings.env?.[variable] === value,
    );
    if (!wasHeld || inherited[variable] === value)
      fates.named.push({ server, layer, path, via: 'env_vars', variable, value: '' });
    else if ('variable' in move) fates.moved.push(move);
    else refuseToSave(move);
  }
  return fates;
}

/** The draft's plan with its new secrets kept out of the config, as the user has asked, or nothing if it has none. */
export function withoutSecrets(
  draft: Draft,
  answer: Confirmation,
  known: () => Stack[],
  inherited: Variables,
): Plan | undefined {
  const { plan, result } = draft;
  const fresh = newSecretsOf(draft);
  if (fresh.length === 0) return undefined;
  const servers = result.servers.filter(({ name }) => fresh.some(({ server }) => server === name));
  const isFresh = ({ server, path }: Pick<Move, 'server' | 'path'>): boolean =>
    fresh.some((secret) => secret.server === server.name && secret.path.join() === path.join());
  const [dotenv, stacks] = [readDotenv(result.view.codexHome), known()];
  const replaceable = answer === 'dotenv' ? ownVariables(draft, servers, stacks, dotenv) : [];
  const found = movesOf(result, servers, dotenv, inherited, replaceable, possibleSecrets).filter(isFresh);

  const { moved, named, staying } = answer === 'dotenv' ? inDotenv(draft, found) : byName(draft, found, inherited);
  const notes = [
    ...(moved.length > 0 ? [movedNote(moved)] : []),
    ...(named.length > 0
      ? [warning('passed-by-name', { names: named.map(({ variable }) => variable).join(', ') })]
      : []),
    ...staying.map((stuck) => warning('key-stays', detailsOf(stuck))),
  ];
  if (notes.length === 0) return undefined;
  const rewrites = [
    ...plan.rewrites,
    ...byNameRewrites(result, stacks, [...moved, ...named]),
    ...(moved.length > 0 ? storingRewrites(result, stacks, moved, dotenv) : []),
  ];
  return { ...plan, isContained: false, rewrites, notes: (config) => [...(plan.notes?.(config) ?? []), ...notes] };
}
