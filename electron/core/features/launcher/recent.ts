import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { namesPassed, type Server, startedSettings } from '../../config/server.ts';
import { type CodexVariables, childVariables } from '../../config/variables.ts';
import { sharingFolder } from '../../config/wrappers/launcher.ts';
import { format } from '../../system/stored.ts';
import type { Copy } from './copy.ts';
import { identityOf, type Launch } from './identity.ts';
import type { LaunchRequest } from './session.ts';

/** What is stored to start a copy ahead of Codex. Its secrets are read again from the config and the environment. */
export type Recent = {
  readonly server: string;
  readonly digest: string;
  readonly cwd: string;
  readonly umask: number;
  /** Only those that Codex gives to every server. */
  readonly variables: Readonly<Record<string, string>>;
  readonly opening: readonly string[];
  readonly usedAt: number;
};

const RECENT_MS = 7 * 24 * 60 * 60_000;
const RECENT_PER_SERVER = 2;

const recents = format<readonly Recent[]>(1, 'cache', () =>
  z.array(
    z.object({
      server: z.string(),
      cwd: z.string(),
      variables: z.object({}),
      opening: z.array(z.string()),
      usedAt: z.number(),
    }),
  ),
);

function fileOf(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'recent.json');
}

function digestOf(request: LaunchRequest): string {
  return createHash('sha256').update(identityOf(request)).digest('base64url');
}

export function recentOf({ server, request, opening, usedAt, clients }: Copy): Recent {
  return {
    server: server.name,
    digest: digestOf(request),
    cwd: request.cwd,
    umask: request.umask,
    variables: childVariables((name) => request.env[name], []),
    opening,
    usedAt: clients.size > 0 ? Date.now() : usedAt,
  };
}

/** The latest first. */
export function readRecent(dataFolder: string): Recent[] {
  return (recents.read(fileOf(dataFolder)) ?? []).filter(({ usedAt }) => Date.now() - usedAt < RECENT_MS);
}

export function addRecent(dataFolder: string, added: readonly Recent[]): void {
  const kept: Recent[] = [];
  for (const recent of [...added, ...readRecent(dataFolder)].sort((a, b) => b.usedAt - a.usedAt)) {
    const others = kept.filter(({ server }) => server === recent.server);
    if (others.length < RECENT_PER_SERVER && others.every(({ digest }) => digest !== recent.digest)) kept.push(recent);
  }
  recents.write(fileOf(dataFolder), kept);
}

/** Rebuilds the stored launch. Undefined if the config or the environment has changed it since. */
export function relaunchOf(recent: Recent, server: Server, codex: CodexVariables): Launch | undefined {
  const { command = '', args = [], env } = startedSettings(server);
  const names = namesPassed(server);
  const variables: CodexVariables = (name) =>
    Object.hasOwn(recent.variables, name) ? recent.variables[name] : names.includes(name) ? codex(name) : undefined;
  const { cwd, umask } = recent;
  const entry = server.wrappers?.launcher?.entry;
  const request = { entry, command, args, cwd, umask, env: childVariables(variables, names, env) };
  return digestOf(request) === recent.digest ? { server, request } : undefined;
}
