import { type Problem, ProblemError, refuse, warning } from '../contract/problem.ts';
import { nearestName } from '../system/nearest.ts';
import type { Config } from './load.ts';
import type { Server } from './server.ts';
import { valueAt } from './toml/values.ts';

/** Refuses a config that Codex cannot load, so that it is never taken for an empty one. */
export function loadable(config: Config): Config {
  const [cause] = config.problems;
  if (cause) throw new ProblemError(cause);
  return config;
}

export function serverNamed({ servers, ignored }: Config, server: string): Server {
  const found = servers.find(({ name }) => name === server);
  if (found) return found;
  const [file] = ignored.flatMap((layer) => (valueAt(layer.table, ['mcp_servers', server]) ? layer.file : []));
  if (file) refuse('server-ignored', { server, file });
  const nearest = nearestName(
    server,
    servers.map(({ name }) => name),
  );
  return nearest ? refuse('unknown-server-near', { server, nearest }) : refuse('unknown-server', { server });
}

export function unknownTool(server: string, tool: string, offered: readonly string[]): Problem {
  const nearest = nearestName(tool, offered);
  return nearest ? warning('unknown-tool-near', { server, tool, nearest }) : warning('unknown-tool', { server, tool });
}
