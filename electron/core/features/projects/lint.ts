import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { literalSecrets } from '../../config/literal-secrets.ts';
import { projectFile } from '../../config/project.ts';
import { readShape } from '../../config/shapes.ts';
import { readSource, type Source } from '../../config/source.ts';
import { chainOf, validateAlone } from '../../config/team/alone.ts';
import { standingsOf } from '../../config/team/standing.ts';
import { lineOf } from '../../config/toml/locate.ts';
import { isTable, leavesOf, valueAt } from '../../config/toml/values.ts';
import { unpinnedOf } from '../../config/unpinned.ts';
import type { LintReport } from '../../contract/commands/projects.ts';
import { spellPath } from '../../contract/key-path.ts';
import { serverShape } from '../../contract/keys.ts';
import { type KeyPath, type Problem, problem, warning } from '../../contract/problem.ts';
import type { Variables } from '../../system/environment.ts';

const HOME_PATH = /(?:^|[\s=:,;"']|:\/\/)(?:~[\\/]|\/(?:home|Users)\/[^/]|\/root(?:\/|$)|[A-Za-z]:[\\/]+Users[\\/])/;
const IDP_SECRET = ['mcp_enterprise_managed_auth', 'idp', 'client_secret'];

function placed(cause: Problem, { file, text }: Source, path: KeyPath): Problem {
  return { ...cause, place: { file, path, line: lineOf(text, path) } };
}

/** At any depth, since a check that passes has to have seen everything. Links are not followed. */
function filesUnder(root: string): string[] {
  const folders = [root];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true }))
        if (entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
          folders.push(join(folder, entry.name));
    } catch {
      // Neither git nor Codex gets anything from a folder that cannot be read.
    }
  }
  return folders.map(projectFile);
}

/** The values are never quoted: the report ends up in a CI log. */
export function secretsInFile(source: Source): Problem[] {
  const { mcp_servers: servers } = source.table;
  const paths = Object.entries(isTable(servers) ? servers : {}).flatMap(([name, entry]) =>
    literalSecrets(readShape(entry, serverShape, [], []) ?? {}).map(({ path }) => ['mcp_servers', name, ...path]),
  );
  if (valueAt(source.table, IDP_SECRET) !== undefined) paths.push(IDP_SECRET);
  return paths.map((path) => placed(problem('project-secret', { key: spellPath(path) }), source, path));
}

function homePathsIn(source: Source): Problem[] {
  return leavesOf(source.table.mcp_servers ?? {}, ['mcp_servers'])
    .filter(({ value }) => [value].flat().some((word) => typeof word === 'string' && HOME_PATH.test(word)))
    .map(({ path }) => placed(warning('project-home-path', { key: spellPath(path) }), source, path));
}

function problemsOf(file: string, chain: readonly string[]): Problem[] {
  const source = readSource(file);
  const { problems, entries } = validateAlone(chain, readSource);
  const unpinned = [...entries].flatMap(([name, settings]) => {
    const path = ['mcp_servers', name, 'args'];
    const found =
      valueAt(source.table, path) && unpinnedOf({ name, settings, enabled: true, layer: { kind: 'project', file } });
    return found ? placed(warning('project-unpinned', { server: name, package: found.name }), source, path) : [];
  });
  const unloadable = problems.map(({ evidence: _, ...cause }) => cause);
  return [...unloadable, ...secretsInFile(source), ...homePathsIn(source), ...unpinned];
}

export async function lint(root: string, codexHome: string, env: Variables): Promise<LintReport> {
  const found = [...new Set([...chainOf(projectFile(root)), ...filesUnder(root)])].filter(
    (file) => existsSync(file) && dirname(file) !== codexHome,
  );
  const standings = await standingsOf(found, env);
  const files = found.filter((file) => standings.get(file) !== 'ignored');
  const problems = files.flatMap((file) =>
    problemsOf(
      file,
      chainOf(file, root).filter((one) => files.includes(one)),
    ),
  );
  return {
    files,
    skipped: found.filter((file) => !files.includes(file)),
    // A fault of one file shows again in each folder below it.
    problems: [...new Map(problems.map((one) => [JSON.stringify(one), one])).values()],
  };
}
