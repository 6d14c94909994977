import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { readBytes } from '../system/bounded-file.ts';
import type { Variables } from '../system/environment.ts';
import { applyDotenv } from './dotenv.ts';

/** Reads a variable of Codex's own process. */
export type CodexVariables = (name: string) => string | undefined;

/** In a server's `env`, any value but the newest version makes Codex go straight to `initialize`. */
export const PROTOCOL_VARIABLE = 'CODEX_MCP_PROTOCOL_VERSION';

const isWindows = process.platform === 'win32';

const UNIX = 'HOME LOGNAME PATH SHELL USER __CF_USER_TEXT_ENCODING LANG LC_ALL TERM TMPDIR TZ';
const WINDOWS = `PATH PATHEXT SHELL COMSPEC SYSTEMROOT WINDIR SYSTEMDRIVE USERNAME USERDOMAIN USERPROFILE HOMEDRIVE
  HOMEPATH PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 PROGRAMDATA LOCALAPPDATA APPDATA TEMP TMP TMPDIR POWERSHELL PWSH`;
const CERTIFICATES = `CODEX_CA_CERTIFICATE SSL_CERT_FILE REQUESTS_CA_BUNDLE CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS
  GIT_SSL_CAINFO CARGO_HTTP_CAINFO PIP_CERT BUNDLE_SSL_CA_CERT npm_config_cafile NPM_CONFIG_CAFILE`;
const ALWAYS_PASSED = `${isWindows ? WINDOWS : UNIX} ${CERTIFICATES}`.split(/\s+/);

const SET_BY_ELECTRON = /^(?:ELECTRON_|CHROME_DESKTOP$|ORIGINAL_XDG_CURRENT_DESKTOP$)/;

function keyOf(name: string): string {
  return isWindows ? name.toUpperCase() : name;
}

/** Codex skips a line that is not UTF-8, and a file that it cannot read. */
export function dotenvText(codexHome: string): string {
  try {
    const lines = readBytes(join(codexHome, '.env'))?.toString('latin1').split('\n') ?? [];
    return lines
      .map((line) => Buffer.from(line, 'latin1'))
      .filter(isUtf8)
      .join('\n');
  } catch {
    return '';
  }
}

/** The variables that Codex has once it has read its `.env`. */
export async function codexVariables(startedWith: Variables, codexHome: string): Promise<CodexVariables> {
  const variables = new Map<string, string>();
  for (const [name, value] of Object.entries(startedWith)) {
    if (value !== undefined && !SET_BY_ELECTRON.test(name)) variables.set(keyOf(name), value);
  }
  applyDotenv(dotenvText(codexHome), variables, keyOf);
  return (name) => variables.get(keyOf(name));
}

/** Those of the named variables that are set. */
export function pickVariables(variables: CodexVariables, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = variables(name);
      return value === undefined ? [] : [[keyOf(name), value]];
    }),
  );
}

/** The reduced environment that Codex gives a process: a fixed few variables, the named ones, then `literal`. */
export function childVariables(
  variables: CodexVariables,
  names: readonly string[],
  literal: Readonly<Record<string, string>> = {},
): Record<string, string> {
  return {
    ...pickVariables(variables, [...ALWAYS_PASSED, ...names]),
    ...Object.fromEntries(Object.entries(literal).map(([name, value]) => [keyOf(name), value])),
  };
}

export function isAlwaysPassed(name: string): boolean {
  return ALWAYS_PASSED.includes(keyOf(name));
}
