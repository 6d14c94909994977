import { dotenvValues } from '../../config/dotenv-file.ts';
import { entriesOf } from '../../config/entries.ts';
import { lookupOf } from '../../config/keychain-folder.ts';
import { isWritable } from '../../config/layers.ts';
import { literalSecrets } from '../../config/literal-secrets.ts';
import type { Config } from '../../config/load.ts';
import { type Server, variablesRead } from '../../config/server.ts';
import { isTable, valueAt } from '../../config/toml/values.ts';
import { isAlwaysPassed } from '../../config/variables.ts';
import { describeProblem } from '../../contract/describe.ts';
import { spellPath } from '../../contract/key-path.ts';
import { type KeyPath, type Problem, problem } from '../../contract/problem.ts';
import type { LayerRef } from '../../contract/snapshot.ts';
import type { Variables } from '../../system/environment.ts';
import { maskVariable } from '../../system/mask-words.ts';

const READ_BY_CODEX = /^(?:CODEX_|OPENAI_|RUST_|LD_|DYLD_|XDG_|SSH_AUTH_SOCK$)|_PROXY$/i;

/** A literal secret, and the variable that it can become. */
export type Move = {
  readonly server: Server;
  readonly path: KeyPath;
  readonly layer: LayerRef;
  /** The key that then names the variable. */
  readonly via: 'env_vars' | 'bearer_token_env_var' | 'env_http_headers';
  readonly variable: string;
  readonly value: string;
};

export type Stuck = Pick<Move, 'server' | 'path' | 'layer'> & { readonly obstacle: Problem };

/** What a message says of a secret that cannot move. */
export function detailsOf({ server, path, obstacle }: Omit<Stuck, 'layer'>): {
  server: string;
  key: string;
  reason: string;
} {
  return { server: server.name, key: spellPath(path), reason: describeProblem(obstacle) };
}

/** The variables that have a value already: in `.env`, and in the environment that Codex starts in. */
type Taken = {
  readonly dotenv: Map<string, string>;
  readonly inherited: Variables;
  /** Those in `.env` that only this server reads, when the user is giving it a new value. */
  readonly replaceable: readonly string[];
};

/** The variables that Codex sends to its model providers, as a key or in a header. */
function providerVariables({ merged: { model_providers: providers } }: Config): unknown[] {
  return Object.values(isTable(providers) ? providers : {}).flatMap((provider) => [
    valueAt(provider, ['env_key']),
    ...Object.values(valueAt(provider, ['env_http_headers']) ?? {}),
  ]);
}

/** Whether Codex reads the variable for itself. */
export function isReserved(config: Config, variable: string): boolean {
  return READ_BY_CODEX.test(variable) || isAlwaysPassed(variable) || providerVariables(config).includes(variable);
}

function nameObstacle(config: Config, move: Move, { dotenv, inherited, replaceable }: Taken): Problem | undefined {
  const { variable, value, server } = move;
  if (!/^[A-Za-z_]\w*$/.test(variable)) return problem('key-name-invalid', { variable });
  if (isReserved(config, variable)) return problem('key-name-reserved', { variable });
  if (replaceable.includes(variable)) return undefined;
  if (dotenv.has(variable)) return dotenv.get(variable) === value ? undefined : problem('key-name-taken', { variable });
  if (Object.hasOwn(inherited, variable) && inherited[variable] && inherited[variable] !== value) {
    return problem('key-name-inherited', { variable });
  }
  const other = config.servers.find(
    (one) => one.name !== server.name && variablesRead(one.settings).includes(variable),
  );
  return other && problem('key-name-shared', { variable, other: other.name });
}

/** A variable in `env` has to keep its name. A header's gets one made from the server's, and a number if need be. */
function candidates({ server, path, layer }: Pick<Move, 'server' | 'path' | 'layer'>, taken: Taken): Move[] | Problem {
  const [key, name = ''] = path;
  const { env, http_headers, bearer_token_env_var, env_http_headers } = server.settings;
  if (key === 'env') return [{ server, path, layer, via: 'env_vars', variable: name, value: env?.[name] ?? '' }];
  if (key !== 'http_headers') return problem('key-not-movable', { key: spellPath(path) });

  const header = http_headers?.[name] ?? '';
  const isAuthorization = name.toLowerCase() === 'authorization';
  const existing = env_http_headers?.[name] ?? (isAuthorization ? bearer_token_env_var : undefined);
  const token = isAuthorization ? /^Bearer (\S+)$/.exec(header)?.[1] : undefined;
  if (existing !== undefined) {
    const isBearer = existing === bearer_token_env_var;
    const value = isBearer ? token : header;
    if (value === undefined || !taken.replaceable.includes(existing))
      return problem('key-has-variable', { server: server.name, variable: maskVariable(existing) });
    return [
      { server, path, layer, via: isBearer ? 'bearer_token_env_var' : 'env_http_headers', variable: existing, value },
    ];
  }
  const stem = `MCP_${server.name}_${token ? 'TOKEN' : name.replace(/^x-/i, '')}`.toUpperCase().replace(/\W+/g, '_');
  const via = token ? 'bearer_token_env_var' : 'env_http_headers';
  return ['', '_2', '_3', '_4'].map((suffix) => ({
    server,
    path,
    layer,
    via,
    variable: stem + suffix,
    value: token ?? header,
  }));
}

export function moveOf(config: Config, server: Server, path: KeyPath, taken: Taken): Move | Stuck {
  const layers = entriesOf(config, server).flatMap(({ layer, table }) =>
    valueAt(table, path) === undefined ? [] : layer,
  );
  const found = { server, path, layer: layers.at(-1) ?? server.layer };
  if (!isWritable(found.layer)) return { ...found, obstacle: problem('key-not-yours', found.layer) };
  // The lower layer's value would come to light, and a literal beats a variable.
  if (layers.length > 1) return { ...found, obstacle: problem('key-in-several-layers', { key: spellPath(path) }) };
  const [, name = ''] = path;
  const fetched = lookupOf(config.view.codexHome, server)?.keys ?? [];
  const isSame = (target: string): boolean =>
    path[0] === 'env' ? target === name : target.toLowerCase() === name.toLowerCase();
  if (fetched.some(({ target }) => isSame(target)))
    return { ...found, obstacle: problem('key-shadowed', { server: server.name, name }) };
  const moves = candidates(found, taken);
  if (!Array.isArray(moves)) return { ...found, obstacle: moves };
  const obstacles = moves.map((move) => nameObstacle(config, move, taken));
  return moves[obstacles.indexOf(undefined)] ?? { ...found, obstacle: obstacles[0] as Problem };
}

/** What can become of each literal secret of the servers, if all of them move. `dotenv` is the text of `.env`. */
export function movesOf(
  config: Config,
  servers: readonly Server[],
  dotenv: string,
  inherited: Variables = {},
  replaceable: readonly string[] = [],
  secretsIn = literalSecrets,
): (Move | Stuck)[] {
  const taken = { dotenv: new Map(dotenvValues(dotenv)), inherited, replaceable };
  return servers.flatMap((server) =>
    secretsIn(server.settings).map(({ path }) => {
      const move = moveOf(config, server, path, taken);
      if ('variable' in move) taken.dotenv.set(move.variable, move.value);
      return move;
    }),
  );
}
