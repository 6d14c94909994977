import { type ServerSettings, serverShape } from '../contract/keys.ts';
import { readShape } from './shapes.ts';
import { isTable, type TomlTable } from './toml/values.ts';
import { withOwnWords } from './wrappers/nesting.ts';

/** What one file says about each server. An entry need not be a whole server, nor a valid one. */
export function writtenSettings({ mcp_servers: servers }: TomlTable = {}): [server: string, ServerSettings][] {
  return Object.entries(isTable(servers) ? servers : {}).map(([name, entry]) => [
    name,
    readShape(isTable(entry) ? withOwnWords(entry) : entry, serverShape, [], []) ?? {},
  ]);
}
