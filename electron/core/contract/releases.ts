/** Patchbay is tested with the releases of Codex from the first of these to the second. */
export const OLDEST_CODEX = '0.120';
export const NEWEST_CODEX = '0.177';

/** The release in which each of these began. The key table has the same for keys. */
export const SINCE = {
  /** Its thread files have a record of each MCP call. */
  callRecords: '0.130',
  /** It opens with `server/discover`, and launches a server again if that fails. */
  discovery: '0.177',
  /** `codex sandbox` holds a server to a profile and to a list of hosts, as far as Patchbay has tested. */
  serverSandbox: '0.177',
  /** `app-server --print-startup-config` says whether the config loads. */
  startupConfig: '0.164',
  /** `mcpServerStatus/list` can be asked about one server. */
  statusOfOneServer: '0.159',
  /** A sign-in is stored with its issuer, and is not refreshed without one. */
  storedIssuer: '0.149',
  /** A sign-in demands the `iss` that a provider promises, but loses it on the way. */
  issuerLost: '0.143',
  /** It no longer loses it. */
  issuerKept: '0.147',
  /** A line on a server's stdout that is no message is skipped, and does not end the connection. */
  strayLines: '0.136',
  /** `--profile NAME` reads `NAME.config.toml`, and a top-level `profile` is fatal. */
  profileFiles: '0.134',
} as const;

/** Below zero if `a` is the earlier release. Patch numbers and pre-release tags do not count. */
export function compareReleases(a: string, b: string): number {
  const [[majorA = 0, minorA = 0], [majorB = 0, minorB = 0]] = [a.split('.').map(Number), b.split('.').map(Number)];
  return majorA - majorB || minorA - minorB;
}

/** Whether this version of Codex has what began in the release `since`. An unknown version counts as the newest, and so does a build from source. */
export function supports(version: string | undefined, since: string | undefined): boolean {
  return !version || version === '0.0.0' || since === undefined || compareReleases(version, since) >= 0;
}

/** What holds in this version of Codex while a key is not set. */
export function defaultIn<T>(
  version: string | undefined,
  key: { readonly default: T; readonly earlierDefault?: { readonly before: string; readonly value: number } },
): T | number {
  const { earlierDefault } = key;
  return earlierDefault && !supports(version, earlierDefault.before) ? earlierDefault.value : key.default;
}
