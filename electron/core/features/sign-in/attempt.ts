import type { CodexRpc } from '../../codex/rpc.ts';
import { describeProblem } from '../../contract/describe.ts';
import { type Problem, ProblemError, problem, problemOf, refuse } from '../../contract/problem.ts';
import { SINCE, supports } from '../../contract/releases.ts';
import type { Callback, TokenStore } from '../../contract/sign-in.ts';
import type { Account } from './account.ts';
import { PATIENCE_MS, startDelegate } from './delegate.ts';
import { probeKeychain } from './keychain.ts';
import { failure, reasonIn } from './reasons.ts';
import { plainFile } from './stores.ts';

/** A sign-in that waits for the browser. */
export type Attempt = {
  readonly link: string;
  /** Resolves, with the reason if it failed, once its Codex has exited. */
  readonly ended: Promise<Problem | null>;
  /** Hands Codex the address that the browser ended on. */
  paste(address: string): Promise<void>;
};

type Wishes = { readonly scopes?: string[]; readonly useFile?: boolean; readonly timeoutSec?: number };

const TIMEOUT_SEC = 300;

function fixedPort({ server, workspace }: Account): number | undefined {
  return (server.settings.oauth?.callback_port ?? workspace.config().globals.mcp_oauth_callback_port) || undefined;
}

function badCallback({ codexVersion: version }: Account): Problem {
  return version && supports(version, SINCE.issuerLost) && !supports(version, SINCE.issuerKept)
    ? problem('sign-in-codex-fault', { version, since: SINCE.issuerKept })
    : problem('sign-in-bad-callback');
}

/** Codex's failures differ only in their text. */
function explain(message: string, account: Account, seconds: number): Problem {
  const reason = reasonIn(message, account);
  const causes: [RegExp, Problem][] = [
    [/`access_denied`/, problem('sign-in-denied')],
    [/failed to handle OAuth callback/, badCallback(account)],
    [/timed out waiting for OAuth callback/, problem('sign-in-timeout', { seconds })],
    [/os error (?:48|98|10048)\)/, problem('sign-in-port-taken', { port: fixedPort(account) ?? 0 })],
    [/registration not supported/, problem('sign-in-no-registration')],
    // Without any metadata, Codex tries to register at a fixed path.
    [/Registration failed: HTTP 40[45]/, problem('sign-in-no-oauth')],
    [/^Metadata error: /, failure('sign-in-no-provider', reason)],
  ];
  return causes.find(([pattern]) => pattern.test(reason))?.[1] ?? failure('sign-in-failed', reason);
}

/** Codex finds out that the keychain is unusable only after the browser step. */
async function chooseStore(account: Account, useFile = false): Promise<TokenStore> {
  const { storeSetting, safeStore, env } = account;
  if (storeSetting === 'disabled') refuse('sign-ins-disabled');
  if (storeSetting === 'file' || (storeSetting === 'auto' && useFile)) return 'file';
  await probeKeychain(env).catch((error) => {
    const cause = problemOf(error);
    const params = { reason: describeProblem(cause), canUseFile: storeSetting === 'auto', file: plainFile(account) };
    throw new ProblemError({ ...problem('sign-in-needs-keychain', params), evidence: cause.evidence });
  });
  return safeStore;
}

async function requestLink(rpc: CodexRpc, account: Account, timeoutSecs: number, scopes?: string[]): Promise<URL> {
  const { authorizationUrl } = (await rpc
    .request('mcpServer/oauth/login', { name: account.server.name, scopes, timeoutSecs })
    .catch(({ message }: Error) => {
      throw new ProblemError(explain(message, account, timeoutSecs));
    })) as { authorizationUrl: string };
  return /^https?:\/\//.test(authorizationUrl) ? new URL(authorizationUrl) : refuse('sign-in-link-unsafe');
}

function callbackIn(link: URL): URL {
  return new URL(link.searchParams.get('redirect_uri') ?? '');
}

async function forward(address: string, link: URL, port: number | undefined): Promise<void> {
  const { origin, pathname } = callbackIn(link);
  const pasted = URL.canParse(address) ? new URL(address) : undefined;
  if (pasted?.origin !== origin || pasted.pathname !== pathname)
    refuse('callback-foreign', { callback: origin + pathname });
  // Codex would end the attempt over this.
  if (pasted.searchParams.get('state') !== link.searchParams.get('state')) refuse('callback-stale');
  // A callback address may name a proxy that only the browser's machine can reach.
  const listener = port ? `http://127.0.0.1:${port}` : origin;
  const response = await fetch(listener + pathname + pasted.search, { redirect: 'manual' }).catch((error) =>
    refuse('unreachable', { host: new URL(listener).host, detail: error.cause?.message ?? error.message }),
  );
  await response.body?.cancel();
}

/** Codex has no call that cancels a sign-in, so `cancel` ends the process. It stores nothing until it has succeeded. */
export async function beginAttempt(account: Account, wishes: Wishes, cancel: AbortSignal): Promise<Attempt> {
  const { scopes, useFile, timeoutSec = TIMEOUT_SEC } = wishes;
  if (!(await account.workspace.codex())) refuse('sign-in-needs-codex');
  const rpc = await startDelegate(account, await chooseStore(account, useFile), timeoutSec * 1000 + PATIENCE_MS);
  cancel.addEventListener('abort', rpc.close);
  if (cancel.aborted) rpc.close();

  let completion: { success: boolean; error?: string } | undefined;
  rpc.onNotification((method, params) => {
    if (method !== 'mcpServer/oauthLogin/completed') return;
    completion = params as typeof completion;
    rpc.close();
  });
  const ended = rpc.closed.then(() => {
    if (!completion) return problem('sign-in-cancelled');
    return completion.success ? null : explain(completion.error ?? '', account, timeoutSec);
  });

  try {
    const link = await requestLink(rpc, account, timeoutSec, scopes);
    cancel.throwIfAborted();
    return { link: link.href, ended, paste: (address) => forward(address.trim(), link, fixedPort(account)) };
  } catch (error) {
    rpc.close();
    await ended;
    throw cancel.aborted ? new ProblemError(problem('sign-in-cancelled')) : error;
  }
}

/**
 * The address depends on the provider's metadata and on Codex's version, so Codex is asked: it starts a sign-in that
 * no browser hears of. With a client id, even a made-up one, that registers nothing.
 */
export async function callbackOf(account: Account): Promise<Callback> {
  const { server } = account;
  const oauth = { client_id: 'not-registered-yet', ...server.settings.oauth };
  const rpc = await startDelegate(
    { ...account, server: { ...server, settings: { ...server.settings, oauth } } },
    'keychain',
  );
  try {
    const address = callbackIn(await requestLink(rpc, account, TIMEOUT_SEC));
    const configured = oauth.callback_url ?? account.workspace.config().globals.mcp_oauth_callback_url;
    const picksPort = !fixedPort(account) && address.port !== '' && !configured?.includes(`:${address.port}`);
    if (picksPort) address.port = '';
    return { address: address.href, hasFixedPort: !picksPort };
  } finally {
    rpc.close();
    await rpc.closed;
  }
}
