import { type Problem, problem, warning } from '../../../contract/problem.ts';
import { knowsSystemAuthorities } from '../../../mcp/certificates.ts';
import { maskVariable, maskWord } from '../../../system/mask-words.ts';
import { isLoopback, usualEndpoint } from '../addresses.ts';
import { environmentName } from '../launch-context.ts';
import { unexpandedValues } from '../placeholders.ts';
import { notExpanded } from './launch.ts';
import type { Failure, Rule, Start } from './rule.ts';
import { whereUnset } from './variables.ts';

/** By Node's error code. */
const NETWORK_FAULTS = [
  ['host-not-found', /^(?:ENOTFOUND|EAI_)/],
  ['connection-refused', /^ECONNREFUSED$/],
  ['connection-dropped', /^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET)$/],
  ['certificate-expired', /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID)$/],
  ['certificate-wrong-host', /^ERR_TLS_CERT_ALTNAME_INVALID$/],
  ['certificate-untrusted', /SELF_SIGNED|^UNABLE_TO_(?:VERIFY|GET_ISSUER)/],
  ['no-tls', /^ERR_SSL_(?:WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/],
] as const;
/** What a proxy answers for itself. */
const PROXY_STATUSES = [407, 502, 503, 504];

function urlOf({ settings }: Start): URL {
  return new URL(settings.url ?? '');
}

function statusOf({ cause }: Failure): number {
  return cause.evidence?.httpStatus ?? 0;
}

function quoting({ cause }: Failure, found: Problem): Problem {
  const { detail } = cause.params;
  return detail ? { ...found, evidence: { excerpt: String(detail).trim() } } : found;
}

function networkFault({ cause }: Failure): (typeof NETWORK_FAULTS)[number][0] | undefined {
  return NETWORK_FAULTS.find(([, pattern]) => pattern.test(String(cause.params.reason)))?.[0];
}

function loopbackProxy(start: Start): Problem | undefined {
  const { proxyVariable: variable } = start.seen;
  const url = variable && urlOf(start);
  return url && isLoopback(url) ? problem('proxy-for-loopback', { variable, host: url.hostname }) : undefined;
}

function headersLeftOut(start: Start): Problem[] {
  const where = environmentName(start);
  return (start.seen.headersLeftOut ?? []).map(({ header, variable }) =>
    variable ? warning('header-left-out', { header, variable, where }) : warning('header-invalid', { header }),
  );
}

/** Tries what a person would: is it the old transport, and does the server answer at the usual path? */
async function wrongAddress(failure: Failure): Promise<Problem | undefined> {
  const { speaksOldSse, startsAt } = await import('../probes.ts');
  const url = urlOf(failure);
  const usual = usualEndpoint(url.href);
  const [isOld, hasEndpoint] = await Promise.all([
    speaksOldSse(failure, url),
    usual !== undefined && startsAt(failure, usual),
  ]);
  if (isOld) return problem('sse-only', { hasEndpoint });
  return hasEndpoint ? problem('wrong-path', { url: maskWord(usual ?? ''), hasEndpoint }) : undefined;
}

export const httpRules: readonly Rule[] = [
  {
    after: ['sign-in-needed', 'token-rejected', 'http-status'],
    find: (failure) =>
      failure.hasIgnoredHeaders &&
      (failure.cause.code !== 'http-status' || [400, 401, 403].includes(statusOf(failure))) &&
      problem('headers-ignored', { key: 'headers', name: 'http_headers' }),
  },
  {
    after: ['url-invalid', 'unreachable', 'token-unset', 'token-rejected', 'http-status', 'sign-in-needed'],
    find(failure) {
      const isRefusal = [400, 401, 403].includes(statusOf(failure));
      const keys =
        failure.cause.code === 'token-unset' ? ['bearer_token_env_var'] : ['url', isRefusal && 'http_headers'];
      const found = unexpandedValues(failure).find(({ path: [key = ''] }) => keys.includes(key));
      return found && notExpanded(found);
    },
  },
  {
    after: ['token-unset'],
    async find(failure) {
      const { bearer_token_env_var: variable = '' } = failure.settings;
      if (maskVariable(variable) !== variable) return problem('token-as-name');
      return problem('token-unset', { variable, ...(await whereUnset(failure, [variable])) });
    },
  },
  {
    after: ['token-rejected'],
    find: ({ settings: { bearer_token_env_var: variable = '' }, variables }) =>
      /^Bearer /i.test(variables(variable) ?? '') && problem('token-has-scheme', { variable }),
  },
  {
    after: ['unreachable', 'http-status'],
    find(failure) {
      const { proxyVariable: variable } = failure.seen;
      if (!variable) return undefined;
      const fault = networkFault(failure);
      if (fault === 'host-not-found' || fault === 'connection-refused')
        return quoting(failure, problem('proxy-unreachable', { variable }));
      const isRefused =
        PROXY_STATUSES.includes(statusOf(failure)) || /^Proxy /.test(String(failure.cause.params.detail));
      return isRefused && quoting(failure, loopbackProxy(failure) ?? problem('proxy-refused', { variable }));
    },
  },
  {
    after: ['unreachable'],
    find(failure) {
      const fault = networkFault(failure);
      const url = urlOf(failure);
      if (fault === 'certificate-untrusted' && !knowsSystemAuthorities())
        return quoting(failure, warning('certificate-unchecked', { host: url.host }));
      return fault && quoting(failure, problem(fault, { host: url.host, isLocal: isLoopback(url) }));
    },
  },
  {
    after: ['http-status', 'http-not-mcp'],
    find: ({ seen: { redirectedTo: url } }) => url !== undefined && problem('redirect-drops-request', { url }),
  },
  {
    after: ['http-status'],
    find(failure) {
      const [leftOut] = [400, 403].includes(statusOf(failure)) ? headersLeftOut(failure) : [];
      return leftOut && { ...leftOut, severity: 'error' };
    },
  },
  {
    after: ['http-status', 'http-not-mcp'],
    find: (failure) => [200, 400, 404, 405].includes(statusOf(failure)) && wrongAddress(failure),
  },
  {
    after: ['http-not-mcp'],
    find: ({ cause }) =>
      /^<(?:!doctype html|html|head|body|h1)\b/i.test(cause.evidence?.excerpt ?? '') && problem('html-page'),
  },
];

/** Warns of what Codex silently changes in the requests. */
export function httpWarnings(start: Start): Problem[] {
  const proxied = loopbackProxy(start);
  return [...headersLeftOut(start), ...(proxied ? [{ ...proxied, severity: 'warning' } as const] : [])];
}
