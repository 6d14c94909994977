import { normalize } from 'node:path';
import { parseDefinition } from '../../config/command-line.ts';
import { targetOf } from '../../config/target.ts';
import type { Question } from '../../contract/import.ts';
import type { Json } from '../../contract/reports.ts';
import { type Entry, looksLikeServer } from './convert.ts';
import { compact, isObject, objectOr, type Settings, textsIn } from './offer.ts';
import type { Inputs } from './placeholders.ts';

/** Editors put their own name before the key: `amp.mcpServers`. */
const ROOT = /^(?:servers|mcp_servers|context_servers|(?:[\w-]+\.)*(?:mcpServers|mcp\.servers))$/;

/** Whether the list or object at a path of a document can say anything about servers. */
export function concernsServers([key, , inProject]: readonly string[]): boolean {
  if (key === 'projects') return inProject === undefined || /mcp(?:json)?Servers$/i.test(inProject);
  return key === undefined || /^(?:mcp|inputs|args|env|headers)$/.test(key) || ROOT.test(key);
}

/** VS Code's `inputs`. */
function inputsOf(list: Json | undefined): Inputs {
  const text = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);
  return new Map(
    [list ?? []].flat().map((item) => {
      const input = objectOr(item);
      const question = compact({
        kind: input.password === true ? 'secret' : undefined,
        description: text(input.description),
        default: text(input.default),
        choices: textsIn([input.options].flat().map((option) => (isObject(option) ? option.value : option))),
      });
      return [text(input.id) ?? '', question as Partial<Question>];
    }),
  );
}

export function suggestName({ name, command, args, url, serverUrl, httpUrl }: Settings): string {
  if (typeof name === 'string' && name) return name;
  const bridged = textsIn(args).some((arg) => arg.startsWith('mcp-remote'))
    ? textsIn(args).filter((arg) => /^https?:/.test(arg))
    : [];
  const [address] = textsIn([url, serverUrl, httpUrl, ...bridged]).map((one) => one.replace(/[<>{}$ ]/g, ''));
  const words = [
    ...textsIn([command].flat()).flatMap((line) => line.trim().split(args ? '\n' : ' ')),
    ...textsIn(args),
  ];
  const [program, ...rest] = words.filter((word) => /^[\w@/\\:.%=~ -]{1,300}$/.test(word));
  try {
    return parseDefinition(address ?? targetOf({ command: program, args: rest })).name || 'server';
  } catch {
    return 'server';
  }
}

function namedIn(table: Json | undefined): Pick<Entry, 'name' | 'fields'>[] {
  if (!Array.isArray(table)) return Object.entries(objectOr(table)).map(([name, fields]) => ({ name, fields }));
  return table.filter(looksLikeServer).map((fields) => ({ name: suggestName(objectOr(fields)), fields }));
}

/** Claude Code keeps a project's private servers in the user's file. */
function ofProjects(projects: Json | undefined): Entry[] {
  return Object.entries(objectOr(projects)).flatMap(([key, settings]) => {
    // On Windows it spells the folder `C:/…`.
    const project = normalize(key);
    const { mcpServers, disabledMcpServers } = objectOr(settings);
    const off = textsIn(disabledMcpServers);
    return namedIn(mcpServers).map((entry) => ({ ...entry, origin: { project }, isOff: off.includes(entry.name) }));
  });
}

/** A server, or servers by name, without a client's wrapper. A `url` alone is in too many files that are no config. */
function unwrapped(document: Json): Pick<Entry, 'name' | 'fields'>[] {
  if (looksLikeServer(document)) return namedIn([document]);
  const entries = namedIn(document).filter(({ name }) => name !== 'inputs');
  return entries.every(({ fields }) => looksLikeServer(fields)) ? entries : [];
}

/** The servers in any client's document, or undefined if it is not about servers. */
export function entriesIn(document: Json): Entry[] | undefined {
  const root = objectOr(document);
  const mcp = objectOr(root.mcp);
  const nested = Object.entries(root).flatMap(([key, value]) => (ROOT.test(key) ? [] : [objectOr(value).mcpServers]));
  const own = Object.entries(root).flatMap(([key, value]) => (ROOT.test(key) ? [value] : []));
  const tables = [...own, mcp.servers, ...nested].filter((table) => typeof table === 'object');
  const isWrapped = tables.length > 0 || isObject(root.projects);
  const named = isWrapped ? tables.flatMap(namedIn) : unwrapped(root.mcp ?? document);
  if (!isWrapped && named.length === 0) return undefined;

  const inputs = inputsOf(root.inputs ?? mcp.inputs);
  const isOff = (name: string): boolean =>
    textsIn(mcp.excluded).includes(name) || (Array.isArray(mcp.allowed) && !mcp.allowed.includes(name));
  const withoutInputs = (fields: Json): Json => (fields === document ? compact({ ...root, inputs: null }) : fields);
  return [
    ...named.map(({ name, fields }) => ({ name, fields: withoutInputs(fields), inputs, isOff: isOff(name) })),
    ...ofProjects(root.projects),
  ];
}
