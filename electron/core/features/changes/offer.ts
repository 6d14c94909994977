import type { PartDiff, ToolChange } from '../../contract/commands/changes.ts';
import { rounded } from '../../contract/exact-json.ts';
import type { ToolHints } from '../../contract/server-status.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import { isFields } from '../../mcp/peer.ts';
import type { Offer, ToolText } from '../../runtime/memory/parts.ts';

export const PARTS = ['title', 'description', 'hints', 'schema', 'output'] as const satisfies PartDiff['part'][];

export type ToolPair = Pick<ToolChange, 'name' | 'kind'> & { readonly before?: ToolText; readonly after?: ToolText };

/**
 * The order of an object's keys means nothing, and neither does that of a schema's required names. Numbers are
 * rounded, as they are in accepted tools and in what the launcher reports.
 */
function inOrder(key: string, value: unknown): unknown {
  if (key === 'required' && Array.isArray(value)) return value.toSorted();
  return isFields(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : rounded(value);
}

function spelled(value: unknown): string {
  return value === undefined || value === null ? '' : JSON.stringify(value, inOrder);
}

function prose(value: unknown): string {
  return typeof value === 'string' ? value.replaceAll('\r\n', '\n') : spelled(value);
}

function textOf({ name, title, description, annotations, inputSchema, outputSchema }: Tool): ToolText {
  return {
    name,
    title: prose(title),
    description: prose(description),
    hints: spelled(annotations).replace(/^\{\}$/, ''),
    schema: spelled(inputSchema),
    output: spelled(outputSchema),
  };
}

export function hintsOf({ hints }: ToolText): ToolHints {
  return JSON.parse(hints || '{}');
}

export function offerOf({ tools, instructions }: Catalogue, revision: string): Offer {
  // Of two tools with one name, the model gets the first.
  const firsts = new Map(tools.toReversed().map((tool) => [tool.name, tool]));
  return {
    revision,
    tools: tools.filter((tool) => firsts.get(tool.name) === tool).map(textOf),
    instructions: prose(instructions),
  };
}

export function changedTools(accepted: Offer, latest: Offer): ToolPair[] {
  const old = new Map(accepted.tools.map((tool) => [tool.name, tool]));
  const names = new Set(latest.tools.map(({ name }) => name));
  return [
    ...latest.tools.flatMap((after): ToolPair[] => {
      const before = old.get(after.name);
      if (before && PARTS.every((part) => before[part] === after[part])) return [];
      return [{ name: after.name, kind: before ? 'changed' : 'added', before, after }];
    }),
    ...accepted.tools.flatMap((before): ToolPair[] =>
      names.has(before.name) ? [] : [{ name: before.name, kind: 'removed', before }],
    ),
  ];
}

/** Whether a handshake's result or a page of tools says something other than the catalogue. */
export function differs(known: Catalogue, result: unknown): boolean {
  if (!isFields(result)) return false;
  const { tools, instructions } = result;
  if (!Array.isArray(tools)) return (instructions ?? '') !== (known.instructions ?? '');
  return changedTools(offerOf(known, ''), offerOf({ ...known, tools }, '')).length > 0;
}
