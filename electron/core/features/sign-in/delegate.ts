import { isDeepStrictEqual } from 'node:util';
import { startAppServer } from '../../codex/app-server.ts';
import { type Codex, outputOf } from '../../codex/program.ts';
import type { CodexRpc } from '../../codex/rpc.ts';
import { loadConfig } from '../../config/load.ts';
import { toToml } from '../../config/plans/typed-values.ts';
import { spellValue } from '../../config/toml/spelling.ts';
import { isTable, type TomlValue } from '../../config/toml/values.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import { SINCE, supports } from '../../contract/releases.ts';
import type { Json } from '../../contract/reports.ts';
import type { TokenStore } from '../../contract/sign-in.ts';
import { maskSettings } from '../../system/masking.ts';
import type { Account } from './account.ts';
import { failure, reasonIn } from './reasons.ts';

/** Codex waits a minute for a lock, and may then wait for the user to unlock the keychain. */
export const PATIENCE_MS = 180_000;

/** What a call to Codex needs to know of the server. */
type Need = readonly (keyof ServerSettings)[];

type Status = { readonly authStatus?: string; readonly toolsError?: string | null };

const TO_CONNECT: Need = [
  'url',
  'oauth',
  'oauth_resource',
  'scopes',
  'http_headers',
  'env_http_headers',
  'http_headers_helper',
  'http_headers_helper_env_vars',
];

/** What `wanted` adds to `known`, in the way that Codex merges layers. */
function beyond(wanted: object, known: object = {}): object {
  const changed = Object.entries(wanted).flatMap(([key, value]) => {
    const other = (known as Record<string, TomlValue>)[key];
    if (value === undefined || isDeepStrictEqual(value, other)) return [];
    return [[key, isTable(value) && isTable(other) ? beyond(value, other) : value]];
  });
  return Object.fromEntries(changed);
}

/** Codex, set up to see the server as the view does and to use no store but `store`. */
async function briefedCodex(account: Account, store: TokenStore, need: Need): Promise<[Codex, args: string[]]> {
  const { workspace, server, safeStore } = account;
  const codex = (await workspace.codex()) ?? refuse('sign-in-needs-codex');
  // An app-server knows no project, profile or plugin, so what those say of the server has to be passed to it.
  const { merged, servers } = loadConfig({ ...workspace.config().view, project: undefined, profile: undefined });
  const known = servers.find(({ name, plugin }) => name === server.name && !plugin);
  const wanted = Object.fromEntries(need.map((key) => [key, server.settings[key]]));
  const { http_headers = {}, ...settings }: ServerSettings = beyond(wanted, known?.settings);
  if (!isDeepStrictEqual(maskSettings(settings), settings)) refuse('sign-in-secret-exposed', { server: server.name });
  // Other users can read a command line, but not an environment.
  const headers = Object.entries(http_headers).map(([name, value], index) => [name, `PATCHBAY_HEADER_${index}`, value]);
  const env = { ...codex.env, ...Object.fromEntries(headers.map(([, variable, value]) => [variable, value])) };
  const env_http_headers = { ...Object.fromEntries(headers), ...settings.env_http_headers };

  const { mcp_oauth_callback_port, mcp_oauth_callback_url } = workspace.config().globals;
  // An older Codex starts every server that it knows of when asked about one, so it must know of no other.
  const startsAll = !supports(codex.version, SINCE.statusOfOneServer);
  const others = startsAll && isTable(merged.mcp_servers) ? Object.keys(merged.mcp_servers) : [];
  const switchedOff = Object.fromEntries(others.map((name) => [name, { enabled: false }]));
  const overrides = {
    mcp_servers: { ...switchedOff, [server.name]: { ...settings, env_http_headers, enabled: true } },
    mcp_oauth_callback_port,
    mcp_oauth_callback_url,
    // Under `auto`, Codex would write the plain file as soon as the keychain failed.
    mcp_oauth_credentials_store: store === 'file' ? 'file' : 'keyring',
    'features.secret_auth_storage': safeStore === 'encrypted',
    'features.apps': startsAll ? false : undefined,
  };
  const args = Object.entries(overrides).flatMap(([key, value]) =>
    value === undefined ? [] : ['-c', `${key}=${spellValue(toToml(value as Json), { equals: '=', quote: '"' })}`],
  );
  return [{ ...codex, env, folder: startsAll ? codex.codexHome : codex.folder }, args];
}

/** A private app-server for this sign-in. The caller closes it. */
export async function startDelegate(account: Account, store: TokenStore, patienceMs = PATIENCE_MS): Promise<CodexRpc> {
  return startAppServer(...(await briefedCodex(account, store, TO_CONNECT)), patienceMs);
}

/** Has Codex connect to the server, which makes it refresh a token that is about to expire or is rejected. */
export async function connectThroughCodex(account: Account, store: TokenStore): Promise<Status> {
  const rpc = await startDelegate(account, store);
  try {
    const params = { serverName: account.server.name, detail: 'toolsAndAuthOnly' };
    const { data } = (await rpc.request('mcpServerStatus/list', params)) as { data: (Status & { name: string })[] };
    return data.find(({ name }) => name === params.serverName) ?? {};
  } finally {
    rpc.close();
    await rpc.closed;
  }
}

export async function signOutThroughCodex(account: Account, store: TokenStore): Promise<void> {
  const [codex, args] = await briefedCodex(account, store, ['url']);
  const command = ['mcp', 'logout', '--disable', 'plugins', ...args, '--', account.server.name];
  const { failed, stderr } = await outputOf(codex, command, PATIENCE_MS);
  if (failed) throw new ProblemError(failure('sign-out-failed', reasonIn(stderr, account)));
}
