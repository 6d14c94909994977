import { spellPath } from '../../contract/key-path.ts';
import { refuse } from '../../contract/problem.ts';
import { hasTransport } from '../entries.ts';
import type { Config } from '../load.ts';
import { type Source, sameBytes, sourceOf } from '../source.ts';
import type { Edit } from '../toml/edit.ts';
import { applyEdits } from '../toml/splice.ts';
import { isTable, sameValue, type TomlTable, type TomlValue, valueAt } from '../toml/values.ts';
import type { Entry, Revision } from './history.ts';

function serversIn({ table: { mcp_servers: servers } }: Source): TomlTable {
  return isTable(servers) ? servers : {};
}

/** Whether two entries start the same server. Those that only adjust one have nothing to go by but their settings. */
function isAlike(a: TomlValue | undefined, b: TomlValue | undefined): boolean {
  if (!hasTransport(a)) return sameValue(a, b);
  return ['command', 'args', 'url'].every((key) => sameValue(valueAt(a, [key]), valueAt(b, [key])));
}

/**
 * The revision as it would be with today's names. A server that it changed may since have been renamed, which is
 * followed, or removed, which leaves nothing to take back. Where that cannot be told, the undo is refused.
 */
export function followServers(entry: Entry, revision: Revision, current: Source, config: Config): Revision {
  const { file } = revision;
  if (sameBytes(current.bytes, revision.after)) return revision;
  const [before, after] = [sourceOf(file, revision.before), sourceOf(file, revision.after)];
  if (before.problem || after.problem || current.problem) return revision;
  const [was, left, now] = [serversIn(before), serversIn(after), serversIn(current)];
  const newcomers = Object.keys(now).filter((name) => !(name in left));
  const isRelocation = entry.change.key === 'change.renamed' || entry.change.key === 'change.moved';

  const edits = Object.keys(left).flatMap((name): Edit | [] => {
    if (name in now || sameValue(was[name], left[name])) return [];
    const path = ['mcp_servers', name];
    const conflict = (): never => refuse('undo-conflict', { file, key: spellPath(path) });
    const isInUse = config.servers.some((server) => server.name === name);
    const isDefinition = hasTransport(left[name]);
    // Undoing the rest would bring the server back, next to its successor or after its removal.
    if (isRelocation) return conflict();
    if (isInUse) return isDefinition ? conflict() : [];
    const [heir, rival] = newcomers.filter((other) => isAlike(left[name], now[other]));
    const isAdded = isDefinition && !hasTransport(was[name]);
    if (heir !== undefined)
      return rival !== undefined || isAdded || heir in was ? conflict() : { op: 'rename', path, to: heir };
    return newcomers.length > 0 && !isAdded ? conflict() : { op: 'remove', path };
  });
  if (edits.length === 0) return revision;
  const updated = ({ bytes, text }: Source): Buffer | null => bytes && Buffer.from(applyEdits(text, edits));
  return { file, before: updated(before), after: updated(after) };
}
