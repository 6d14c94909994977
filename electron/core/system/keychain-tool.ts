import { basename } from 'node:path';

/** `secret-tool` finds the keychain through this variable, which Codex does not pass on by itself. */
export const BUS_VARIABLE = 'DBUS_SESSION_BUS_ADDRESS';

const SERVICE = 'patchbay';

/** Whether the tool is macOS's `security`, and not Linux's `secret-tool`. */
export function isSecurity(tool: string): boolean {
  return basename(tool) === 'security';
}

export function isKeychainTool(path: string): boolean {
  return isSecurity(path) || basename(path) === 'secret-tool';
}

/** The arguments by which the tool knows an item. */
export function itemWords(tool: string, item: string): string[] {
  return isSecurity(tool) ? ['-s', SERVICE, '-a', item] : ['service', SERVICE, 'account', item];
}

/** The arguments with which the tool prints an item's value. */
export function lookupWords(tool: string, item: string): string[] {
  const words = itemWords(tool, item);
  return isSecurity(tool) ? ['find-generic-password', ...words, '-w'] : ['lookup', ...words];
}

/** Shell commands that fetch the item `$_k` into `$_v`. Without a value they end the script, and name the key `$_n`. */
export function fetchLine(tool: string, spelledTool: string): string {
  const fail = '{ echo "The keychain is locked, or has no key for $_n" >&2; exit 78; }';
  return `_v=$(${spelledTool} ${lookupWords(tool, '"$_k"').join(' ')} </dev/null) && [ -n "$_v" ] || ${fail}`;
}
