import type { Server } from './server.ts';

const NAMES = ['node_repl', 'cua_repl', 'computer-use'];
const IN_DESKTOP_APP = /\b(?:ChatGPT|Codex[\w ]*)\.app\/|OpenAI[\\/.]Codex|\/lib\/chatgpt\//i;

/** Codex's desktop app writes these entries anew at each start. A user's own server of such a name is not one. */
export function isDesktopEntry({ name, layer, settings }: Server): boolean {
  return layer.kind === 'user' && NAMES.includes(name) && IN_DESKTOP_APP.test(settings.command ?? '');
}
