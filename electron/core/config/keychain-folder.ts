import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { readText } from '../system/bounded-file.ts';
import { fetchLine, isKeychainTool, isSecurity } from '../system/keychain-tool.ts';
import type { Server } from './server.ts';
import { inUse, type KeychainLookup, readKeys, spellKeys } from './wrappers/keychain.ts';

// Beside the config, where it outlives Patchbay, lies a folder with no secret in it. It holds the programs that fetch
// remote servers' headers, and an empty file for each keychain item, so that one which nothing uses can be found.

/** A program that Codex runs for a remote server's headers, and how `http_headers_helper` names it. */
export type HeadersHelper = {
  readonly file: string;
  readonly text: string;
  readonly command: string;
  readonly lookup: KeychainLookup;
};

const HELPER_NAME = /headers-[\da-f]{8}\.sh/;
const ITEM_ENDING = '.item';

export function keychainFolder(codexHome: string): string {
  return join(codexHome, 'patchbay-keychain');
}

export function itemFile(codexHome: string, item: string): string {
  return join(keychainFolder(codexHome), item + ITEM_ENDING);
}

/** The items that were stored for this Codex home. Another home's lie in the same keychain. */
export function storedItems(codexHome: string): string[] {
  const folder = keychainFolder(codexHome);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(ITEM_ENDING)).map((name) => name.slice(0, -ITEM_ENDING.length));
}

/**
 * Codex passes variables only to a helper that is a program of its own, and reads any other as a shell line.
 * The file is named after its text and never changes, so an undo finds the one that the config named before.
 */
export function headersHelper(codexHome: string, lookup: KeychainLookup): HeadersHelper {
  const { tool, keys } = lookup;
  const text = `#!/bin/sh
# Codex runs this to take a server's headers from your keychain. It needs nothing of Patchbay, which wrote it.
# Tool: ${tool}
_j=
for _k in ${spellKeys(keys)}; do
  _n=\${_k%@*}; _k=\${_k#*@}
  ${fetchLine(tool, quote([tool]))}
  _j="$_j,\\"$_n\\":\\"$(printf %s "$_v" | sed 's/[\\\\"]/\\\\&/g')\\""
done
printf '{%s}\\n' "\${_j#,}"
`;
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
  const file = join(keychainFolder(codexHome), `headers-${hash.slice(0, 8)}.sh`);
  return { file, text, command: isSecurity(tool) ? quote([file]) : file, lookup };
}

/** What a value of `http_headers_helper` fetches, if it names one of these programs. */
export function helperLookup(codexHome: string, command: unknown): KeychainLookup | undefined {
  const [name] = HELPER_NAME.exec(String(command)) ?? [];
  const text = (name && readText(join(keychainFolder(codexHome), name))) ?? '';
  const [, tool = '', list = ''] = /^# Tool: (.*)\n.*\nfor _k in (.*); do$/m.exec(text) ?? [];
  const lookup = { tool, keys: readKeys(list) };
  return isKeychainTool(tool) && headersHelper(codexHome, lookup).command === command ? lookup : undefined;
}

/** What the server takes from the keychain, on either transport. */
export function lookupOf(codexHome: string, { settings, wrappers }: Server): KeychainLookup | undefined {
  return wrappers?.keychain
    ? inUse(wrappers.keychain, settings)
    : helperLookup(codexHome, settings.http_headers_helper);
}
