import { BRIDGE, CONNECTION } from '../../contract/import.ts';
import { phrase } from '../../contract/messages/index.ts';
import { objectOr, type Settings, textsIn, variableNamed } from './offer.ts';
import type { Filler } from './placeholders.ts';

export const SSE_PATH = /(?:\/mcp)?\/sse\/?(?=\?|$)/;

/** The bridge expands the variables in a header itself, which keeps their values off its command line. */
function bridged(name: string, url: string, { url: _, http_headers, ...rest }: Settings): Settings {
  const headers = Object.entries(objectOr(http_headers)).map(
    ([header, value]) => [header, variableNamed(name, header), value] as const,
  );
  return {
    ...rest,
    type: 'stdio',
    command: 'npx',
    args: [
      ...['-y', BRIDGE, url, '--transport', 'sse-only'],
      ...(url.startsWith('http:') ? ['--allow-http'] : []),
      ...headers.flatMap(([header, variable]) => ['--header', `${header}:\${${variable}}`]),
    ],
    env: Object.fromEntries(headers.map(([, variable, value]) => [variable, value])),
  };
}

/** Codex cannot speak SSE. Most such servers have a second address that it can use, and any works through a bridge. */
export function withoutSse(name: string, fields: Settings, filler: Filler): Settings {
  const url = String(fields.url);
  const direct = url.replace(SSE_PATH, '/mcp');
  const answer = filler.ask({
    id: CONNECTION,
    kind: 'text',
    required: true,
    purpose: phrase('import.purpose.sse', { bridge: BRIDGE }),
    choices: ['direct', BRIDGE],
  });
  if (answer === BRIDGE) return bridged(name, url, fields);
  if (answer !== 'direct') filler.unanswered.add(CONNECTION);
  return { ...fields, type: 'http', url: direct };
}

/**
 * A demand to sign in shows a direct address only if it is made for that address alone: the SSE address makes one
 * too, and some hosts make it for every path. In doubt the bridge is right, since it uses the address that was given.
 */
export async function hasDirectAddress(
  direct: Settings,
  bridged: Settings,
  statusAt: (url: string) => Promise<string>,
): Promise<boolean> {
  const url = String(direct.url);
  const status = await statusAt(url);
  if (status !== 'needs-auth') return status === 'ready';
  if (textsIn(bridged.args).includes(url)) return false;
  const nowhere = new URL(url);
  nowhere.pathname = nowhere.pathname.replace(/[^/]*$/, 'no-such-path');
  return (await statusAt(nowhere.href)) !== 'needs-auth';
}
