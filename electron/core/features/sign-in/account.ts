import { createHash } from 'node:crypto';
import { lookupOf } from '../../config/keychain-folder.ts';
import type { Server } from '../../config/server.ts';
import { valueAt } from '../../config/toml/values.ts';
import { codexVariables } from '../../config/variables.ts';
import { type GlobalSettings, globalKeys, serverKeys } from '../../contract/keys.ts';
import type { SignInStatus } from '../../contract/sign-in.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import { maskVariable } from '../../system/mask-words.ts';

export type Context = { readonly workspace: Workspace; readonly dataFolder: string };

/** A server that can be signed in to, and where Codex keeps its tokens. */
export type Account = Context & {
  readonly kind: 'oauth';
  readonly server: Server;
  readonly url: string;
  /** Codex's name for the sign-in. It covers the URL as written, so no token can reach another address. */
  readonly key: string;
  readonly codexHome: string;
  readonly codexVersion: string | undefined;
  readonly env: Variables;
  readonly storeSetting: NonNullable<GlobalSettings['mcp_oauth_credentials_store']>;
  /** What Codex means by `keyring`. */
  readonly safeStore: 'keychain' | 'encrypted';
};

type OtherMeans = Extract<SignInStatus, { kind: 'bearer' | 'header' | 'not-applicable' }>;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The server's account, or what Codex uses in place of a sign-in. */
export async function accountOf({ workspace, dataFolder }: Context, server: Server): Promise<Account | OtherMeans> {
  const { url, auth = serverKeys.auth.default, bearer_token_env_var: variable } = server.settings;
  if (url === undefined || auth !== 'oauth') return { kind: 'not-applicable' };
  const [{ variables: env }, codexVersion] = await Promise.all([workspace.environment(), workspace.codexVersion()]);
  const { view, globals, merged } = workspace.config();
  const variables = await codexVariables(env, view.codexHome);
  if (variable !== undefined) {
    const token = variables(variable);
    return {
      kind: 'bearer',
      variable: maskVariable(variable),
      state: token === undefined ? 'unset' : token ? 'set' : 'empty',
    };
  }
  const { http_headers = {}, env_http_headers = {} } = server.settings;
  const fromVariables = Object.entries(env_http_headers).flatMap(([name, from]) => (variables(from) ? name : []));
  const fetched = lookupOf(view.codexHome, server)?.keys.map(({ target }) => target) ?? [];
  if (
    [...Object.keys(http_headers), ...fromVariables, ...fetched].some((name) => name.toLowerCase() === 'authorization')
  )
    return { kind: 'header' };

  const encrypts = valueAt(merged, ['features', 'secret_auth_storage']) ?? process.platform === 'win32';
  return {
    kind: 'oauth',
    workspace,
    dataFolder,
    server,
    url,
    key: `${server.name}|${sha256(JSON.stringify({ type: 'http', url, headers: {} })).slice(0, 16)}`,
    codexHome: view.codexHome,
    codexVersion,
    env,
    storeSetting: globals.mcp_oauth_credentials_store ?? globalKeys.mcp_oauth_credentials_store.default,
    safeStore: encrypts ? 'encrypted' : 'keychain',
  };
}
