import { pathOf } from '../../../config/entries.ts';
import { isTable, valueAt } from '../../../config/toml/values.ts';
import { MASK } from '../../../contract/mask.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { maskWord } from '../../../system/mask-words.ts';
import { hiddenParts } from '../../../system/masking.ts';
import { isLoopback, usualEndpoint } from '../addresses.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';
import { sending } from './variables.ts';

function useUrl(url: string, key: 'fix.use-url' | 'fix.trust-url' = 'fix.use-url'): Fix {
  return { label: phrase(key, { url: maskWord(url) }), changes: setting({ url }) };
}

/** The problem has the target masked. A redirect repeats the secrets of the address that it came from. */
function redirectTarget({ settings: { url = '' } }: CheckedServer, { params }: Problem): string | undefined {
  const secrets = hiddenParts(url, maskWord(url));
  const shown = String(params.url).split(MASK);
  if (shown.length > 1 && shown.length !== secrets.length + 1) return undefined;
  return shown.reduce((target, part, index) => target + secrets[index - 1] + part);
}

function sendHeaders(checked: CheckedServer): Fix | false {
  const written = valueAt(checked.config.merged, [...pathOf(checked.server), 'headers']);
  const headers = Object.entries(isTable(written) ? written : {});
  if (headers.length === 0 || !headers.every((header): header is [string, string] => typeof header[1] === 'string'))
    return false;
  const changes = [...sending(checked, Object.fromEntries(headers)), { path: ['headers'] }];
  return { label: phrase('fix.send-headers'), changes };
}

/** Codex signs in to a remote server by itself, so it needs no bridge such as `mcp-remote`. */
function withoutBridge(checked: CheckedServer): Fix | false {
  const { args = [], env = {} } = checked.settings;
  const address = args.find((arg) => /^https?:\/\//.test(arg) && URL.canParse(arg));
  if (address === undefined) return false;
  const headers = args
    .filter((_, index) => args[index - 1] === '--header')
    .map((header) => header.replace(/\$\{(\w+)\}/g, (spelled, name: string) => env[name] ?? spelled).split(/: *(.*)/s));
  const { label, changes } = useUrl((/\/sse\/?$/.test(address) && usualEndpoint(address)) || address);
  return { label, changes: [...changes, ...sending(checked, Object.fromEntries(headers))] };
}

export const httpRemedies: readonly Remedy[] = [
  { id: 'send-headers', mends: ['headers-ignored'], plan: sendHeaders },
  { id: 'use-url', mends: ['waits-for-sign-in'], plan: withoutBridge },
  {
    id: 'use-url',
    mends: ['sse-only', 'wrong-path'],
    plan({ settings: { url = '' } }, { params }) {
      const usual = params.hasEndpoint === true && usualEndpoint(url);
      return usual ? useUrl(usual) : undefined;
    },
  },
  {
    id: 'use-url',
    mends: ['redirect-drops-request'],
    plan(checked, problem) {
      const target = redirectTarget(checked, problem);
      return target !== undefined && problem.evidence?.httpStatus !== 200 && useUrl(target);
    },
  },
  {
    id: 'trust-url',
    mends: ['redirect-refused'],
    plan(checked, problem) {
      const target = redirectTarget(checked, problem) ?? '';
      const url = URL.canParse(target) && new URL(target);
      const staysLocal = url && isLoopback(url) && isLoopback(new URL(checked.settings.url ?? ''));
      return (
        url &&
        (url.protocol === 'https:' || (url.protocol === 'http:' && staysLocal)) &&
        useUrl(target, 'fix.trust-url')
      );
    },
  },
  {
    id: 'use-url',
    mends: ['url-invalid'],
    plan({ settings: { url = '' } }) {
      const isBare = /^(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?:\/|$)/.test(url) && URL.canParse(`http://${url}`);
      return isBare && useUrl(`${isLoopback(new URL(`http://${url}`)) ? 'http' : 'https'}://${url}`);
    },
  },
  {
    id: 'use-url',
    mends: ['no-tls'],
    plan: ({ settings: { url = '' } }) => isLoopback(new URL(url)) && useUrl(url.replace(/^https/i, 'http')),
  },
];
