import { protocol, session } from 'electron';
import { builtFile } from './built-file.ts';

/** Not the scheme of links, which any web page can hand to the app. */
const SCHEME = 'patchbay-page';
export const pageUrl = `${SCHEME}://app/index.html`;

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
  // Its successor, `protocol.handle`, loads Node's fetch, which delays the first page by some 35 ms.
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    // The URL parser has resolved every `..`, and nothing is decoded afterwards.
    const path = builtFile('renderer', new URL(url).pathname);
    respond({ path, headers: { 'content-security-policy': contentSecurityPolicy } });
    if (path.endsWith('.css')) onStyled();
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
