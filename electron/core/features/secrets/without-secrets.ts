import { readDotenv } from '../../config/dotenv-file.ts';
import type { Stack } from '../../config/layers.ts';
import type { Draft } from '../../config/writing/draft.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Confirmation } from '../../contract/commands/inputs.ts';
import { describeProblem } from '../../contract/describe.ts';
import { spellPath } from '../../contract/key-path.ts';
import { warning } from '../../contract/problem.ts';
import { newSecretsOf } from '../../runtime/editing/new-secrets.ts';
import type { Variables } from '../../system/environment.ts';
import { type Move, movesOf } from './moves.ts';
import { byNameRewrites, movedNote, movingRewrites } from './plan.ts';

/**
 * The draft's plan with its new secrets kept out of the config, as the user has asked, or nothing if it has none.
 * `dotenv` moves them to `.env`; `env-vars` only names those in `env`, and drops their values.
 */
export function withoutSecrets(
  draft: Draft,
  answer: Confirmation,
  known: () => Stack[],
  inherited: Variables,
): Plan | undefined {
  const { plan, result } = draft;
  const fresh = newSecretsOf(draft);
  const servers = result.servers.filter(({ name }) => fresh.some(({ server }) => server === name));
  const isFresh = ({ server, path }: Pick<Move, 'server' | 'path'>): boolean =>
    fresh.some((secret) => secret.server === server.name && secret.path.join() === path.join());
  const dotenv = readDotenv(result.view.codexHome);
  const found = movesOf(result, servers, dotenv, inherited).filter(isFresh);

  const moves =
    answer === 'dotenv'
      ? found.filter((move) => 'variable' in move)
      : found.flatMap(({ server, layer, path }): Move[] =>
          path[0] === 'env' ? [{ server, layer, path, via: 'env_vars', variable: path[1] ?? '', value: '' }] : [],
        );
  const stuck = answer === 'dotenv' ? found.flatMap((move) => ('obstacle' in move ? move : [])) : [];
  const notes = stuck.map(({ server, path, obstacle }) =>
    warning('key-stays', { server: server.name, key: spellPath(path), reason: describeProblem(obstacle) }),
  );
  const rewrites = [...plan.rewrites];
  if (moves.length > 0 && answer === 'dotenv') {
    rewrites.push(...movingRewrites(result, known(), moves, dotenv));
    notes.unshift(movedNote(moves));
  } else if (moves.length > 0) {
    rewrites.push(...byNameRewrites(result, known(), moves));
    notes.unshift(warning('passed-by-name', { names: moves.map(({ variable }) => variable).join(', ') }));
  }
  if (notes.length === 0) return undefined;
  return { ...plan, isContained: false, rewrites, notes: (config) => [...(plan.notes?.(config) ?? []), ...notes] };
}
