import { isToolEnabled, type Server } from '../../config/server.ts';
import type { Tool } from '../../mcp/catalogue.ts';

const READS = new Set(
  'get list read search find fetch view show describe inspect lookup count diff grep tree'.split(' '),
);
/** `query` and `sql` are here because a statement can write. */
const CHANGES = new Set(
  `create add insert new put post set update upsert edit patch write append replace save upload push merge fork move
  rename copy delete remove drop clear reset purge destroy kill stop start restart run exec execute eval evaluate query
  sql send submit mark close cancel approve assign apply install deploy publish revoke grant enable disable toggle
  lock unlock sync import and or then`.split(/\s+/),
);

function soundsReadOnly(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
  return words.some((word) => READS.has(word)) && !words.some((word) => CHANGES.has(word));
}

function isUnhinted({ annotations }: Tool): boolean {
  return annotations?.readOnlyHint == null && annotations?.destructiveHint !== true;
}

export function claimedReaders(tools: readonly Tool[]): string[] {
  return tools.filter(({ annotations }) => annotations?.readOnlyHint === true).map(({ name }) => name);
}

/** Of the tools that are on, those whose names suggest that they only read. Null where the server's hints decide. */
export function guessedReaders({ settings }: Server, tools: readonly Tool[]): string[] | null {
  const open = tools.filter((tool) => isUnhinted(tool) && isToolEnabled(settings, tool.name));
  if (open.length === 0 || claimedReaders(tools).length > 0) return null;
  return open.map(({ name }) => name).filter(soundsReadOnly);
}
