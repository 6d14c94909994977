import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { protocol, session } from 'electron';
import { builtFile } from './built-file.ts';

/** Not the scheme of links, which any web page can hand to the app. */
const SCHEME = 'patchbay-page';
export const pageUrl = `${SCHEME}://app/index.html`;

/** The kinds of file that the build makes for the page. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
};

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  'media-src data:',
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Under `file:`, the policy's `'self'` would be every file on the disk. Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/**
 * Serves the renderer's files, and denies the page everything else.
 * Resolves once the page has been given its style sheet, the last file that it needs in order to start.
 */
export function servePage(): Promise<void> {
  let onStyled: () => void;
  protocol.handle(SCHEME, async ({ url }) => {
    // The URL parser has resolved every `..`, and nothing is decoded afterwards.
    const path = builtFile('renderer', new URL(url).pathname);
    const type = CONTENT_TYPES[extname(path)];
    const body = type && (await readFile(path).catch(() => undefined));
    if (!body) return Response.error();
    if (type === 'text/css') onStyled();
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': contentSecurityPolicy } });
  });

  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
  // Chromium downloads a dictionary for each listed language, even with the checker off.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  return new Promise((resolve) => {
    onStyled = resolve;
  });
}
