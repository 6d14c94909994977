import { BlockList, isIP } from 'node:net';
import { Agent, type Dispatcher, ProxyAgent, request } from 'undici';
import type { CodexVariables } from '../config/variables.ts';
import { refuse } from '../contract/problem.ts';
import { maskWord } from '../system/mask-words.ts';
import { trustedAuthorities } from './certificates.ts';
import type { Observations } from './observations.ts';
import { systemProxy } from './system-proxy.ts';

export type HttpRequest = {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly headers: ReadonlyMap<string, string>;
  readonly body?: string;
  readonly signal?: AbortSignal;
  readonly seen?: Observations;
};

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

function addressOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** An entry of `NO_PROXY` is `*`, a domain with its subdomains, an address or a range of addresses. */
function covers(entry: string, host: string): boolean {
  if (!isIP(host)) return entry === '*' || `.${host}`.endsWith(entry.toLowerCase().replace(/^\.?/, '.'));
  const [network = '', prefix] = entry.split('/');
  const [family, bits] = isIP(host) === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  const length = Number(prefix ?? bits);
  if (isIP(network) !== isIP(host) || !(length >= 0 && length <= bits)) return false;
  const range = new BlockList();
  range.addSubnet(network, length, family);
  return range.check(host, family);
}

/** Goes through the proxy that Codex would use, even to this machine, and trusts the certificates that it adds. */
export async function createDispatcher(url: URL, variables: CodexVariables, seen?: Observations): Promise<Dispatcher> {
  const firstSet = (...names: string[]): string =>
    names.flatMap((name) => [name.toUpperCase(), name]).find((name) => variables(name)) ?? '';
  const ownVariable = firstSet(`${url.protocol.slice(0, -1)}_proxy`);
  const ofSystem = ownVariable ? undefined : await systemProxy(url);
  const proxyVariable = ownVariable || ofSystem?.setting || firstSet('all_proxy');
  const proxy = ofSystem?.address ?? variables(proxyVariable) ?? '';
  const isExempt = (variables(firstSet('no_proxy')) ?? ofSystem?.exempt ?? '')
    .split(',')
    .some((entry) => entry.trim() && covers(entry.trim(), addressOf(url)));
  const tls = await trustedAuthorities(variables, url.protocol === 'https:' || proxy.startsWith('https:'));
  // The server's own timeouts are the only ones.
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  if (!proxy || isExempt) return new Agent({ ...patient, connect: tls });
  if (seen) seen.proxyVariable = proxyVariable;
  const uri = proxy.includes('://') ? proxy : `http://${proxy}`;
  if (!URL.canParse(uri)) refuse('url-invalid', { url: maskWord(uri) });
  return new ProxyAgent({ ...patient, uri, proxyTunnel: false, requestTls: tls, proxyTls: tls });
}

/**
 * Headers hold secrets, so Codex follows a redirect only within the origin.
 * Without TLS it also distrusts a host name, which could resolve to another machine the second time.
 */
function mayFollow(from: URL, to: URL): boolean {
  const isFixedHost = to.hostname === 'localhost' || isIP(addressOf(to)) !== 0;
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
    const isLost = response.statusCode < 307 || !mayFollow(url, target);
    if (isLost && sent.seen) sent.seen.redirectedTo = maskWord(target.href);
    if (!mayFollow(url, target)) refuse('redirect-refused', { url: maskWord(target.href) });
    if (response.statusCode < 307) [method, body] = ['GET', undefined];
  }
  return refuse('redirect-loop');
}
