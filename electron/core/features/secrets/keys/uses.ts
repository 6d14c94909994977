import { dotenvValues } from '../../../config/dotenv-file.ts';
import { lookupOf } from '../../../config/keychain-folder.ts';
import { layerAt } from '../../../config/layers.ts';
import { literalSecrets } from '../../../config/literal-secrets.ts';
import type { Config } from '../../../config/load.ts';
import { namesPassed, type Server } from '../../../config/server.ts';
import { dotenvText } from '../../../config/variables.ts';
import { isMarker, nameOf } from '../../../config/wrappers/keychain.ts';
import { ACCESS_TOKEN } from '../../../contract/api-keys.ts';
import { parsePath, spellPath } from '../../../contract/key-path.ts';
import { isSecretName, MASK } from '../../../contract/mask.ts';
import { type KeyPath, refuse } from '../../../contract/problem.ts';
import { schemeOf } from '../../../system/harmless.ts';
import { maskVariable } from '../../../system/mask-words.ts';
import { keysInArguments, type Span } from './arguments.ts';

/**
 * Where a server takes a key, named as if the config spelled it out: `env.NAME`, `http_headers.NAME`, `args.NAME`, or
 * a setting such as `url`. That stays the same wherever the value lives.
 */
export type Slot = { readonly server: Server; readonly path: KeyPath };

/** A slot, and where its value comes from. */
export type Use = Slot &
  (
    | {
        readonly store: 'config';
        readonly file: string;
        readonly value: string;
        readonly span?: Span;
        /** The setting that holds the key, if it was typed where the name of a variable belongs. */
        readonly typedInto?: KeyPath;
      }
    | { readonly store: 'dotenv' | 'environment'; readonly variable: string; readonly isBearer?: boolean }
    | { readonly store: 'keychain'; readonly item: string; readonly tool: string }
  );

export function slotName({ path }: Slot): string {
  return path.length > 1 && path[0] !== 'oauth' ? String(path[1]) : spellPath(path);
}

export function isAuthorization({ path: [key, name = ''] }: Slot): boolean {
  return key === 'http_headers' && name.toLowerCase() === 'authorization';
}

/** Uses with the same id get the same value. */
export function idOf(use: Use): string {
  if (use.store === 'config') return `config:${use.server.name}:${spellPath(use.path)}`;
  return use.store === 'keychain' ? `keychain:${use.item}` : `${use.store}:${use.variable}`;
}

function literalUses({ layers }: Config, server: Server, find: typeof literalSecrets): Use[] {
  const { env, http_headers, env_http_headers, bearer_token_env_var: token = '' } = server.settings;
  return find(server.settings).flatMap(({ path, secrets: [secret = ''] }): Use | Use[] => {
    const [key, name = ''] = path;
    const { file } = layerAt(layers, ['mcp_servers', server.name, ...path]);
    const found = { server, store: 'config', file } as const;
    if (key === 'args')
      return keysInArguments(server).map((span) => ({ ...found, path: [key, span.name], value: span.text, span }));
    if (key === 'bearer_token_env_var') {
      const value = schemeOf(token) ? token : `Bearer ${token}`;
      return { ...found, path: ['http_headers', ACCESS_TOKEN], value, typedInto: path };
    }
    if (key === 'env_http_headers')
      return { ...found, path: ['http_headers', name], value: env_http_headers?.[name] ?? secret, typedInto: path };
    const whole = key === 'env' ? env?.[name] : key === 'http_headers' ? http_headers?.[name] : undefined;
    return { ...found, path, value: whole ?? secret };
  });
}

function variableUses(server: Server, dotenv: ReadonlyMap<string, string>): Use[] {
  const { env = {}, env_http_headers = {}, bearer_token_env_var: bearer } = server.settings;
  const passed = namesPassed(server).filter((name) => !(name in env) && (dotenv.has(name) || isSecretName(name)));
  const named = [
    ...passed.map((variable) => ({ path: ['env', variable], variable })),
    ...Object.entries(env_http_headers).map(([header, variable]) => ({ path: ['http_headers', header], variable })),
    ...(bearer === undefined ? [] : [{ path: ['http_headers', ACCESS_TOKEN], variable: bearer, isBearer: true }]),
  ];
  // A token that was typed in place of a variable's name is among the literal ones.
  return named
    .filter(({ variable }) => maskVariable(variable) === variable)
    .map((one) => ({ ...one, server, store: dotenv.has(one.variable) ? 'dotenv' : 'environment' }));
}

function keychainUses({ view }: Config, server: Server): Use[] {
  const { tool = '', keys = [] } = lookupOf(view.codexHome, server) ?? {};
  return keys.map(({ target, item }) => {
    const key = server.settings.url !== undefined ? 'http_headers' : isMarker(target) ? 'args' : 'env';
    return { server, path: [key, nameOf(target)], store: 'keychain', item, tool };
  });
}

/** The keys of the servers in view. A plugin's are its own affair. */
export function usesIn(config: Config, find = literalSecrets): Use[] {
  const dotenv = dotenvValues(dotenvText(config.view.codexHome));
  return config.servers
    .filter(({ plugin }) => !plugin)
    .flatMap((server) => [
      ...keychainUses(config, server),
      ...variableUses(server, dotenv),
      ...literalUses(config, server, find),
    ]);
}

/** What fills a slot. There may be several: a variable beats a header that the config spells out, for one. */
export function usesOf(uses: readonly Use[], { server, path }: Slot): Use[] {
  const spell = (one: KeyPath): string => (one[0] === 'http_headers' ? spellPath(one).toLowerCase() : spellPath(one));
  return uses.filter((use) => use.server.name === server.name && spell(use.path) === spell(path));
}

/** The slot that the user means by a name: that of one of the server's keys or of its variable, or else a new one. */
export function slotNamed(uses: readonly Use[], server: Server, name: string): Slot {
  if (server.plugin) refuse('defined-by-plugin', { server: server.name, plugin: server.plugin });
  const known = uses.find(
    (use) =>
      use.server.name === server.name &&
      [slotName(use), spellPath(use.path), 'variable' in use && use.variable].includes(name),
  );
  if (known) return known;
  const isRemote = server.settings.url !== undefined;
  const key = isRemote ? 'http_headers' : 'env';
  const [first, second] = parsePath(name) ?? [];
  const bare = first === key && second !== undefined ? second : name;
  // The name is not quoted, since it may be the key itself, typed in the wrong place.
  if (!(isRemote ? /^[\w-]+$/ : /^[A-Za-z_]\w*$/).test(bare) || maskVariable(bare.replaceAll('-', '_')) === MASK)
    refuse('key-bad-name');
  return { server, path: [key, isRemote && /^(?:authorization|\w*token)$/i.test(bare) ? ACCESS_TOKEN : bare] };
}
