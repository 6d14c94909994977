import { randomInt } from 'node:crypto';
import { lookupOf } from '../../../config/keychain-folder.ts';
import type { Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { namesPassed, type Server } from '../../../config/server.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { markerOf, nameOf } from '../../../config/wrappers/keychain.ts';
import { isLostInShell } from '../../../config/wrappers/wrapper.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { serverKeys } from '../../../contract/keys.ts';
import { type Problem, problem, refuse } from '../../../contract/problem.ts';
import { supports } from '../../../contract/releases.ts';
import type { Workspace } from '../../../runtime/workspace/workspace.ts';
import { schemeOf } from '../../../system/harmless.ts';
import { findKeychainTool, fitsKeychain, type Keychain, obstacleToKeychain } from '../../../system/keychain-items.ts';
import { isSecurity } from '../../../system/keychain-tool.ts';
import { fetchKeys, lookupSoFar, type Steps } from './steps.ts';
import { type Slot, slotName } from './uses.ts';

/** The keychain as one edit finds it. */
export type KeychainAccess = Keychain & {
  /** Why no key can go there. */
  readonly obstacle?: Problem;
  readonly codexVersion?: string;
  /** Ends the names of new items. It stays the same if the edit has to be planned again. */
  readonly suffix: string;
};

export async function keychainAccess(workspace: Workspace): Promise<KeychainAccess> {
  const [{ variables: env }, codexVersion] = await Promise.all([workspace.environment(), workspace.codexVersion()]);
  const tool = findKeychainTool(env) ?? '';
  const obstacle = tool
    ? await obstacleToKeychain({ tool, env })
    : problem('keychain-no-tool', { system: process.platform });
  return { tool, env, obstacle, codexVersion, suffix: String(randomInt(1e7, 1e8)) };
}

function obstacleToHelper(
  { view }: Config,
  server: Server,
  { tool, codexVersion = '' }: KeychainAccess,
): Problem | undefined {
  const { since } = serverKeys[isSecurity(tool) ? 'http_headers_helper' : 'http_headers_helper_env_vars'];
  if (!supports(codexVersion || undefined, since))
    return problem('keychain-old-codex', { version: codexVersion, since });
  const hasOwn = server.settings.http_headers_helper !== undefined && !lookupOf(view.codexHome, server);
  return hasOwn ? problem('keychain-own-helper', { server: server.name }) : undefined;
}

function obstacleToWrapper({ sources }: Config, server: Server, path: Slot['path']): Problem | undefined {
  const { command = '', env = {} } = server.settings;
  const names = [...Object.keys(env), ...namesPassed(server), ...(path[0] === 'env' ? path.slice(1) : [])];
  const lost = names.find(isLostInShell) ?? (command.includes('=') ? command : undefined);
  if (lost !== undefined) return problem('keychain-lost-in-shell', { word: lost });
  const allowlist = sources.find(({ file, table }) => file.endsWith('requirements.toml') && table.mcp_servers);
  return allowlist && problem('keychain-allowlist', { file: allowlist.file });
}

/** Why the server could not fetch this key from the keychain, in view or in `stacks`. */
export function obstacleToFetching(
  config: Config,
  stacks: readonly Stack[],
  slot: Slot,
  access: KeychainAccess,
): Problem | undefined {
  const { server, path } = slot;
  const { url, environment_id: environment = 'local' } = server.settings;
  if (!/^(?:env|args|http_headers)\.[\w-]+$/.test(spellPath(path)))
    return problem('key-not-movable', { key: spellPath(path) });
  if (access.obstacle) return access.obstacle;
  if (server.layer.kind !== 'user' || environment !== 'local')
    return problem('keychain-not-user', { server: server.name });
  const replaceable = url === undefined ? ['command', 'args', 'env_vars'] : ['url', 'http_headers_helper'];
  const other = [config, ...stacks]
    // Codex itself offers to trust a project that is yet to be decided on.
    .flatMap(({ layers, ignored }) => [...layers, ...ignored.filter(({ trust }) => trust?.level === 'undecided')])
    .find(
      ({ kind, table }) =>
        kind !== 'user' && replaceable.some((key) => valueAt(table, ['mcp_servers', server.name, key])),
    );
  if (other) return problem('keychain-overridden', { server: server.name, file: other.file });
  return url === undefined ? obstacleToWrapper(config, server, path) : obstacleToHelper(config, server, access);
}

/** A header's item holds its whole value, but the token alone is as much a secret. */
export function secretIn(value: string): string {
  return value.slice(schemeOf(value).length);
}

/** Plans to keep the value in an item: a new one, or `existing`. */
export function storeValue(steps: Steps, slot: Slot, value: string, access: KeychainAccess, existing?: string): string {
  const { tool, suffix } = access;
  const name = slotName(slot);
  if (!fitsKeychain(tool, value)) refuse('key-unfit', { name });
  const item = existing ?? [slot.server.name, name, suffix].map((part) => part.replace(/[^\w-]|^-/g, '_')).join('.');
  steps.changeKeychain({
    tool,
    stored: [{ item, name, server: slot.server.name, value, isNew: !existing }],
    secrets: [secretIn(value)],
  });
  return item;
}

/** Has an empty slot filled from a new item. One in `args` has to hold its marker. */
export function fillFromKeychain(steps: Steps, slot: Slot, value: string, access: KeychainAccess): void {
  const name = slotName(slot);
  const key = { target: slot.path[0] === 'args' ? markerOf(name) : name, item: storeValue(steps, slot, value, access) };
  const others = lookupSoFar(steps, slot.server)?.keys.filter(({ target }) => nameOf(target) !== name) ?? [];
  fetchKeys(steps, slot.server, { tool: access.tool, keys: [...others, key] });
}
