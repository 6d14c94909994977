import { isRelative, isScript } from '../../config/path-words.ts';
import { launchSettings, type Server } from '../../config/server.ts';
import { isFields } from '../../mcp/peer.ts';

/** The folder in which servers start. Without a project it is the home folder. */
export type Where = { readonly folder: string; readonly isProject: boolean };

/** Loading the crypto module can wait until there is something to compare. */
export function hashOf(text: string, encoding: 'base64url' | 'hex' = 'base64url'): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest(encoding);
}

/** The order of a table's keys means nothing. */
function sorted(value: unknown): unknown {
  if (!isFields(value)) return value;
  return Object.keys(value)
    .sort()
    .map((key) => [key, sorted(value[key])]);
}

/** All that decides how a start ends. It holds secrets, so only its hash is stored. */
export function launchOf(server: Server, { folder, isProject }: Where): string {
  return JSON.stringify([sorted(launchSettings(server)), folder, isProject]);
}

/** Whether the same settings run another program in another folder. */
function runsFromFolder({ settings: { command = '', args = [], cwd } }: Server): boolean {
  if (cwd !== undefined) return isRelative(cwd);
  return [command, ...args].some((word) => isRelative(word) && (isScript(word) || /^\.\.?[\\/]/.test(word)));
}

/** Stands for a launch in whichever folder, unless the folder decides what runs. */
export function launchAnywhere(server: Server, { folder }: Where): string {
  return hashOf(JSON.stringify([sorted(launchSettings(server)), runsFromFolder(server) && folder]));
}

/** Stands for all that decides which tools a server offers. How long it may take to start does not. */
export function definitionOf(server: Server, { folder }: Where): string {
  const { startup_timeout_sec: _sec, startup_timeout_ms: _ms, ...settings } = launchSettings(server);
  return hashOf(JSON.stringify([sorted(settings), runsFromFolder(server) && folder]));
}

/** Whether a catalogue came from the server as it was defined at another time. A migrated one names its launch. */
export function isOutdated({ offeredBy }: { readonly offeredBy: string }, server: Server, where: Where): boolean {
  return offeredBy !== definitionOf(server, where) && offeredBy !== hashOf(launchOf(server, where));
}
