import { refuse } from '../../contract/problem.ts';
import type { Entry } from './convert.ts';
import { entriesIn } from './document.ts';
import { parseJsonc } from './jsonc.ts';
import { compact, objectOr } from './offer.ts';

/** The install links of Cursor and VS Code, also behind their web redirects and inside a README's badge. */
const LINK =
  /(?:cursor:\/\/[\w.-]+\/mcp\/install|https:\/\/(?:www\.)?cursor\.com\/(?:[\w-]+\/)?install-mcp|vscode(?:-insiders)?:mcp\/install|https:\/\/(?:insiders\.)?vscode\.dev\/redirect(?:\/mcp\/install)?)\?(?:\{.*\}|[^\s")]+)/g;

function entriesBehind(link: string): Entry[] | undefined {
  const query = link.slice(link.indexOf('?') + 1).replaceAll('&amp;', '&');
  if (link.startsWith('vscode'))
    return entriesIn(parseJsonc(query.startsWith('{') ? query : decodeURIComponent(query)));
  // A plus sign here is base64's, not a blank.
  const { url, name, config = '', inputs } = Object.fromEntries(new URLSearchParams(query.replaceAll('+', '%2B')));
  if (url) return entriesBehind(url);
  const json = config.startsWith('{') ? config : Buffer.from(decodeURIComponent(config), 'base64').toString();
  return entriesIn(compact({ ...objectOr(parseJsonc(json)), name, inputs: inputs && parseJsonc(inputs) }));
}

export function entriesInLinks(text: string): Entry[] {
  return (text.match(LINK) ?? []).flatMap((link) => {
    try {
      return entriesBehind(link) ?? refuse('import-bad-link');
    } catch {
      return refuse('import-bad-link');
    }
  });
}
