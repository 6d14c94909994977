import { statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { type Server, startedSettings } from '../../config/server.ts';
import type { LaunchRequest } from './session.ts';

/** A launch that the config allows. */
export type Launch = { readonly server: Server; readonly request: LaunchRequest };

/** The two folders that each Codex process puts in front of `PATH`. */
const PRIVATE_FOLDER = /\/(?:codex-arg0[^/]*|codex-path)$/;

/** Launches with the same identity may share a process. */
export function identityOf({ env: { TERM: _, PATH, ...env }, ...request }: LaunchRequest): string {
  const { entry, command, args, cwd, umask } = request;
  const path = PATH?.split(delimiter).filter((folder) => !PRIVATE_FOLDER.test(folder));
  return JSON.stringify([
    entry,
    command,
    args,
    cwd,
    umask,
    path,
    Object.entries(env).sort(([a], [b]) => (a < b ? -1 : 1)),
  ]);
}

/** A process stays in a folder that was deleted or moved, so a new folder at the same path needs another. */
export function copyKeyOf(request: LaunchRequest): string {
  try {
    const { dev, ino } = statSync(request.cwd, { bigint: true });
    return `${dev} ${ino} ${identityOf(request)}`;
  } catch {
    return identityOf(request);
  }
}

/** The server that has exactly this entry and command. Of several, it is the one that the rest of the launch fits best. */
export function serverFor(servers: readonly Server[], request: LaunchRequest): Server | undefined {
  const words = JSON.stringify([request.command, request.args]);
  const candidates = servers.filter((server) => {
    if (server.wrappers?.launcher?.entry !== request.entry) return false;
    const { command, args = [] } = startedSettings(server);
    return JSON.stringify([command, args]) === words;
  });
  function fit({ settings: { env = {}, cwd } }: Server): number {
    const agreements = Object.entries(env).map(([name, value]) => request.env[name] === value);
    if (cwd !== undefined) agreements.push(resolve(request.cwd, cwd) === request.cwd);
    return agreements.includes(false) ? -1 : agreements.length;
  }
  return candidates.sort((a, b) => fit(b) - fit(a))[0];
}
