import { MASK } from '../../../contract/mask.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { maskWord } from '../../../system/mask-words.ts';
import { hiddenParts } from '../../../system/masking.ts';
import { isLoopback, usualEndpoint } from '../addresses.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';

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

export const httpRemedies: readonly Remedy[] = [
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
