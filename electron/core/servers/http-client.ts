import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { rootCertificates } from 'node:tls';
import { type Dispatcher, EnvHttpProxyAgent, request } from 'undici';
import { refuse } from '../contract/problem.ts';
import { maskWord } from '../secrets.ts';
import type { CodexVariables } from './variables.ts';

export type HttpRequest = {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly headers: ReadonlyMap<string, string>;
  readonly body?: string;
  readonly signal?: AbortSignal;
};

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

async function trustedCertificates(variables: CodexVariables): Promise<string[] | undefined> {
  const file = variables('CODEX_CA_CERTIFICATE') || variables('SSL_CERT_FILE');
  if (!file) return undefined;
  const added = await readFile(file, 'utf8').catch(() => refuse('certificates-unreadable', { file }));
  return [...rootCertificates, added];
}

/** Goes through the proxy that Codex would use, even to this machine, and trusts the certificates that it adds. */
export async function createDispatcher(variables: CodexVariables): Promise<Dispatcher> {
  const setting = (name: string): string => variables(name.toUpperCase()) || variables(name) || '';
  const proxy = (name: string): string =>
    (setting(name) || setting('all_proxy')).replace(/^(?!\w+:\/\/)(?=.)/, 'http://');
  const tls = { ca: await trustedCertificates(variables) };
  return new EnvHttpProxyAgent({
    httpProxy: proxy('http_proxy'),
    httpsProxy: proxy('https_proxy'),
    noProxy: setting('no_proxy'),
    proxyTunnel: false,
    connect: tls,
    requestTls: tls,
    proxyTls: tls,
    // The server's own timeouts are the only ones.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** Headers hold secrets, so Codex stays on the origin, and without TLS trusts no name to resolve the same way twice. */
function mayFollow(from: URL, to: URL): boolean {
  const isFixedHost = to.hostname === 'localhost' || isIP(to.hostname.replace(/^\[|\]$/g, '')) !== 0;
  return to.origin === from.origin && (to.protocol === 'https:' || isFixedHost);
}

/** Sends a request and follows redirects as Codex does. */
export async function exchange(dispatcher: Dispatcher, url: URL, sent: HttpRequest): Promise<Dispatcher.ResponseData> {
  let target = url;
  let { method, body } = sent;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const headers = [...sent.headers].flat();
    const response = await request(target, { dispatcher, method, body, headers, signal: sent.signal });
    const { location } = response.headers;
    if (!REDIRECTS.includes(response.statusCode) || typeof location !== 'string') return response;
    await response.body.dump();
    target = new URL(location, target);
    if (!mayFollow(url, target)) refuse('redirect-refused', { url: maskWord(target.href) });
    if (response.statusCode < 307) [method, body] = ['GET', undefined];
  }
  return refuse('redirect-loop');
}
