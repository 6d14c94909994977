import { basename } from 'node:path';

/** `secret-tool` finds the keychain through this variable, which Codex does not pass on by itself. */
export const BUS_VARIABLE = 'DBUS_SESSION_BUS_ADDRESS';

const SERVICE = 'patchbay';

export function isKeychainTool(path: string): boolean {
  return ['secret-tool', 'security'].includes(basename(path));
}

/** The arguments, as a shell reads them, with which the tool prints an item's value. */
export function lookupLine(tool: string, item: string): string {
  return basename(tool) === 'security'
    ? `find-generic-password -s ${SERVICE} -a ${item} -w`
    : `lookup service ${SERVICE} account ${item}`;
}
