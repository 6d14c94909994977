import { refuse } from '../../contract/problem.ts';
import type { Entry } from './convert.ts';
import { entriesIn } from './document.ts';
import { parseJsonc } from './jsonc.ts';
import { compact, objectOr } from './offer.ts';

/** The install links of Cursor and VS Code, also behind their web redirects and inside a README's badge. */
const LINK =
  /(?:cursor:\/\/[\w.-]+\/mcp\/install|https:\/\/(?:www\.)?cursor\.com\/(?:[\w-]+\/)?install-mcp|vscode(?:-insiders)?:mcp\/install|https:\/\/(?:insiders\.)?vscode\.dev\/redirect(?:\/mcp\/install)?)\?(?:\{.*\}|[^\s")]+)/g;

function decoded(json: string): string {
  return json.startsWith('{') ? json : decodeURIComponent(json);
}

function entriesBehind(link: string): Entry[] | undefined {
  const query = link.slice(link.indexOf('?') + 1).replaceAll('&amp;', '&');
  if (link.startsWith('vscode')) {
    const { config, ...rest } = objectOr(parseJsonc(decoded(query)));
    return entriesIn({ ...objectOr(config), ...rest });
  }
  // In `config`, a plus sign is base64's or the command's, not a blank.
  const parameters = new URLSearchParams(query.replace(/(?<=^|&)config=[^&]*/, (one) => one.replaceAll('+', '%2B')));
  const { url, name, config = '', inputs } = Object.fromEntries(parameters);
  if (url) return entriesBehind(url);
  const json = config.startsWith('{') ? config : decoded(Buffer.from(decodeURIComponent(config), 'base64').toString());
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
