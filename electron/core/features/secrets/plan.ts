import { dotenvFile, withVariable } from '../../config/dotenv-file.ts';
import { isWritable, mergeLayers, type Stack } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import type { Edit } from '../../config/toml/edit.ts';
import { valueAt } from '../../config/toml/values.ts';
import type { Rewrite } from '../../config/writing/plan.ts';
import { spellPath } from '../../contract/key-path.ts';
import { type Problem, refuse, warning } from '../../contract/problem.ts';
import { hidingRewrites } from './hiding.ts';
import type { Move } from './moves.ts';

/** A higher layer's `env_vars` replaces the list below it, so each such list needs the names too. */
function namingRewrites(stacks: readonly Stack[], moves: readonly Move[]): Rewrite[] {
  const rewrites = new Map<string, Rewrite>();
  for (const { server, layer: own } of moves) {
    const path = ['mcp_servers', server.name, 'env_vars'];
    const names = moves.flatMap((move) => (move.server === server ? move.variable : []));
    for (const { layers } of stacks) {
      const start = layers.findIndex(({ file }) => file === own.file);
      for (const [index, layer] of layers.entries()) {
        const needsNames =
          index === start || (start >= 0 && index > start && isWritable(layer) && valueAt(layer.table, path));
        const id = JSON.stringify([layer.file, server.name]);
        if (!needsNames || rewrites.has(id)) continue;
        const listed = valueAt(mergeLayers(layers.slice(0, index + 1)), path);
        const value = [...new Set([...(Array.isArray(listed) ? listed : []), ...names])];
        rewrites.set(id, { file: layer.file, edits: [{ op: 'set', path, value }] });
      }
    }
  }
  return [...rewrites.values()];
}

function replacingRewrite({ layers }: Config, move: Move, all: readonly Move[]): Rewrite {
  const {
    server,
    layer,
    via,
    variable,
    path: [key = '', name = ''],
  } = move;
  const base = ['mcp_servers', server.name];
  const table = valueAt(layers.find(({ file }) => file === layer.file)?.table, [...base, key]) ?? {};
  const leaving = all.filter(
    (other) => other.server === server && other.layer.file === layer.file && other.path[0] === key,
  );
  const edits: Edit[] = [
    { op: 'remove', path: [...base, key, ...(Object.keys(table).length > leaving.length ? [name] : [])] },
  ];
  if (via !== 'env_vars')
    edits.unshift({ op: 'set', path: [...base, via, ...(via === 'env_http_headers' ? [name] : [])], value: variable });
  return { file: layer.file, edits };
}

/** Names the variables in place of the secrets. Whoever calls this sees to it that the variables get their values. */
export function byNameRewrites(config: Config, stacks: readonly Stack[], moves: readonly Move[]): Rewrite[] {
  return [
    ...namingRewrites(
      [config, ...stacks],
      moves.filter(({ via }) => via === 'env_vars'),
    ),
    ...moves.map((move) => replacingRewrite(config, move, moves)),
  ];
}

/** Gives the variables their values in `.env`, whose text is `dotenv`, and hides them from the model's commands. */
export function storingRewrites(
  config: Config,
  stacks: readonly Stack[],
  moves: readonly Move[],
  dotenv: string,
): Rewrite[] {
  const text = moves.reduce(
    (sofar, { variable, value, path }) =>
      withVariable(sofar, variable, value) ?? refuse('key-unquotable', { key: spellPath(path) }),
    dotenv,
  );
  return [
    { file: dotenvFile(config.view.codexHome), bytes: Buffer.from(text) },
    ...hidingRewrites(
      [config, ...stacks],
      moves.map(({ variable }) => variable),
    ),
  ];
}

/** Takes secrets from the config to `.env`. `stacks` are the other known views. */
export function movingRewrites(
  config: Config,
  stacks: readonly Stack[],
  moves: readonly Move[],
  dotenv: string,
): Rewrite[] {
  return [...byNameRewrites(config, stacks, moves), ...storingRewrites(config, stacks, moves, dotenv)];
}

export function movedNote(moves: readonly Move[]): Problem {
  return warning('keys-moved', { variables: moves.map(({ variable }) => variable).join(', ') });
}
