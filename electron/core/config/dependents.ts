import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod/mini';
import type { Dependents } from '../contract/reports.ts';
import { maskSettings } from '../secrets.ts';
import type { Config } from './load.ts';
import { pluginRoot } from './plugin-files.ts';
import { enabledPlugins } from './plugins.ts';
import { readServer } from './server-rules.ts';
import type { Fault } from './shapes.ts';
import { onLine, readSource } from './source.ts';
import { targetOf } from './target.ts';
import { lineOf } from './toml/locate.ts';
import { isTable } from './toml/values.ts';

const MAX_SKILL_DEPTH = 6;

const text = z.optional(z.string());
const needSchema = z.object({ type: text, value: text, url: text, command: text });
const skillSchema = z.object({ dependencies: z.object({ tools: z.array(needSchema) }) });

function childrenOf(folder: string): string[] {
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  return isFolder
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : [];
}

function agentsIn(folder: string): Dependents['agents'] {
  return childrenOf(join(folder, 'agents')).flatMap((file) => {
    const source = file.endsWith('.toml') ? readSource(file) : undefined;
    if (!source || !isTable(source.table.mcp_servers)) return [];
    const entries = Object.entries(source.table.mcp_servers);
    const faults: Fault[] = [];
    for (const [name, entry] of entries) readServer(name, entry, faults);
    const [problem = null] = faults.map((fault) => onLine(fault.problem, source, lineOf(source.text, fault.path)));
    const name = typeof source.table.name === 'string' ? source.table.name : basename(file, '.toml');
    return { name, file, servers: entries.map(([server]) => server), problem };
  });
}

function skillFolders(folder: string, depth = 0): string[] {
  if (existsSync(join(folder, 'SKILL.md'))) return [folder];
  const children = depth < MAX_SKILL_DEPTH ? childrenOf(folder) : [];
  const searched = children.filter((child) => !/^(?:\.(?!system$)|node_modules$)/.test(basename(child)));
  return searched.flatMap((child) => skillFolders(child, depth + 1));
}

/** Codex goes on without a skill's metadata if it cannot read it. */
function readYaml(file: string, pick = (whole: string): string => whole): unknown {
  try {
    return parse(pick(readFileSync(file, 'utf8')), { logLevel: 'error' });
  } catch {
    return undefined;
  }
}

function skillIn(folder: string, { servers }: Config): Dependents['skills'] {
  const file = join(folder, 'agents', 'openai.yaml');
  const tools = z.safeParse(skillSchema, readYaml(file)).data?.dependencies.tools ?? [];
  const needs = tools.flatMap(({ type, value: name, url, command }) => {
    if (type?.toLowerCase() !== 'mcp' || !name) return [];
    const settings: Record<string, string> | null = url ? { url } : command ? { command } : null;
    // Codex compares by address or command, whatever the server is called.
    const met = servers.find((server) =>
      url ? server.settings.url === url : command ? server.settings.command === command : server.name === name,
    );
    return { name, target: settings && targetOf(maskSettings(settings)), metBy: met?.name ?? null, settings };
  });
  if (needs.length === 0) return [];
  const frontMatter = readYaml(join(folder, 'SKILL.md'), (whole) => whole.split(/^\uFEFF?---\s*$/m)[1] ?? '');
  return [
    { name: z.safeParse(z.object({ name: z.string() }), frontMatter).data?.name ?? basename(folder), file, needs },
  ];
}

/** The custom agents and the skills that name MCP servers. */
export function dependentsOf(config: Config, home: string): Dependents {
  const { codexHome } = config.view;
  const configFolders = [...new Set(config.layers.map(({ file }) => dirname(file)))];
  const inProject = [...config.layers, ...config.ignored].flatMap(({ kind, file }) =>
    kind === 'project' ? dirname(dirname(file)) : [],
  );
  const roots = [
    ...configFolders,
    ...[home, ...inProject].map((folder) => join(folder, '.agents')),
    ...enabledPlugins(config.merged).flatMap((plugin) => pluginRoot(codexHome, plugin) ?? []),
  ];
  const skills = [...new Set(roots)].flatMap((root) => skillFolders(join(root, 'skills')));
  return { agents: configFolders.flatMap(agentsIn), skills: skills.flatMap((folder) => skillIn(folder, config)) };
}
