import { basename, dirname, join, resolve } from 'node:path';
import type { Layer } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { readServer } from '../../config/server-rules.ts';
import type { Fault } from '../../config/shapes.ts';
import { onLine, readSource, type Source } from '../../config/source.ts';
import { lineOf } from '../../config/toml/locate.ts';
import { isTable, type TomlTable, type TomlValue } from '../../config/toml/values.ts';
import { t } from '../../contract/messages/index.ts';
import { type Problem, problem } from '../../contract/problem.ts';
import type { Dependents } from '../../contract/reports.ts';
import { filesUnder } from './walk.ts';

/** An agent's file, and what `[agents.NAME]` says of it if a config declares it. */
type Role = { readonly file: string; readonly declared?: TomlTable };

function tableOf(value: TomlValue | undefined): TomlTable {
  return isTable(value) ? value : {};
}

function rolesIn({ file: config, table }: Layer): Role[] {
  const declared = Object.entries(tableOf(table.agents)).flatMap(([name, role]) => {
    const { config_file: file, description = '' } = tableOf(role);
    return typeof file === 'string' ? { file: resolve(dirname(config), file), declared: { name, description } } : [];
  });
  const found = filesUnder([join(dirname(config), 'agents')], { depth: Number.POSITIVE_INFINITY, hidden: true });
  return [...declared, ...found.filter((file) => file.endsWith('.toml')).map((file) => ({ file }))];
}

function reasonToDrop(source: Source, { file, declared }: Role): Problem | null {
  if (source.problem) return source.problem;
  const faults: Fault[] = [];
  for (const [name, entry] of Object.entries(tableOf(source.table.mcp_servers))) readServer(name, entry, faults);
  if (faults[0]) return onLine(faults[0].problem, source, lineOf(source.text, faults[0].path));
  const role = { ...declared, ...source.table };
  const needed = declared ? ['description'] : ['name', 'description', 'developer_instructions'];
  const key = needed.find((one) => typeof role[one] !== 'string' || !role[one].trim());
  return key ? { ...problem('key-missing', { table: t('dependents.agent-file'), key }), place: { file } } : null;
}

/** The custom agents that declare servers, or whose file cannot be read. */
export function agentsOf({ layers }: Config): Dependents['agents'] {
  const roles = layers.flatMap(rolesIn).sort((a, b) => Number(!a.declared) - Number(!b.declared));
  return roles.flatMap((role, index) => {
    const { file, declared } = role;
    if (roles.findIndex((other) => other.file === file) < index) return [];
    const source = readSource(file);
    const servers = Object.keys(tableOf(source.table.mcp_servers));
    if (servers.length === 0 && !source.problem) return [];
    const name = String(source.table.name ?? declared?.name ?? basename(file, '.toml'));
    return { name, file, servers, problem: reasonToDrop(source, role) };
  });
}
