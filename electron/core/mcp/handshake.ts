import type * as z from 'zod/mini';
import { refuse } from '../contract/problem.ts';
import { type Quirks, quirksUnder } from '../system/json-quirks.ts';
import type { Catalogue, Tool } from './catalogue.ts';
import type { Observations } from './observations.ts';
import { type Fields, isFields, type Peer, Refusal } from './peer.ts';
import { asCodexReads, resultQuirks } from './quirks.ts';
import { replyShapes } from './reply-shapes.ts';

export const MODERN_VERSION = '2026-07-28';
export const LEGACY_VERSION = '2025-06-18';
const OLDER_VERSIONS = ['2024-11-05', '2025-03-26', LEGACY_VERSION, '2025-11-25'];
const HEADER_MISMATCH = -32020;
const MISSING_CAPABILITY = -32021;
const UNSUPPORTED_VERSION = -32022;
const MAX_PAGES = 100;
const MAX_TOOLS = 2048;

const CLIENT_INFO = { name: 'patchbay', title: 'Patchbay', version: '1' };
/** Servers choose their tools by these, so they are the standard ones that Codex declares. */
const CAPABILITIES = { elicitation: { form: {}, url: {} } };

/** What a handshake settles. */
export type Greeting = Omit<Catalogue, 'tools'> & { readonly version: string };

function faultyField({ issues }: z.core.$ZodError): string {
  return issues[0]?.path.join('.') || 'definition';
}

function parseReply<T>(schema: z.ZodMiniType<T>, method: string, reply: Fields): T {
  const { data, error } = schema.safeParse(asCodexReads(schema, reply, resultQuirks.get(reply)));
  return error ? refuse('reply-invalid', { method, field: faultyField(error) }) : data;
}

/** On the modern protocol each request repeats what a handshake used to say once. */
export function withMeta(version: string, params: object): object {
  if (version < MODERN_VERSION) return params;
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    'io.modelcontextprotocol/clientCapabilities': CAPABILITIES,
    ...(params as { _meta?: object })._meta,
  };
  return { ...params, _meta };
}

function refuseVersions(offered: readonly string[]): never {
  return refuse(offered.some((version) => OLDER_VERSIONS.includes(version)) ? 'protocol-older' : 'protocol-unknown');
}

/** The errors that the modern protocol defines come from a modern server. Any other marks a legacy one. */
function readRefusal(error: unknown): Fields {
  if (!(error instanceof Refusal)) throw error;
  const { code, data } = error;
  if (code === UNSUPPORTED_VERSION)
    refuseVersions(replyShapes().versions.safeParse(isFields(data) && data.supported).data ?? []);
  if (code === HEADER_MISMATCH || code === MISSING_CAPABILITY)
    refuse('discovery-refused', error.problem.params as { message: string });
  return {};
}

/** Null for a legacy server, which is to be initialized instead. */
export async function discover(peer: Peer, signal: AbortSignal): Promise<Greeting | null> {
  const asked = peer.request('server/discover', withMeta(MODERN_VERSION, {}), signal).catch(readRefusal);
  // Building the schemas is slow, so it is done while the server boots.
  const { discovered, serverInfo } = replyShapes();
  const reply = await asked;
  if (Object.keys(reply).length === 0) return null;
  const data = parseReply(discovered, 'server/discover', reply);
  if (!data.supportedVersions.includes(MODERN_VERSION)) refuseVersions(data.supportedVersions);
  const identity = isFields(reply._meta) ? reply._meta['io.modelcontextprotocol/serverInfo'] : undefined;
  return {
    version: MODERN_VERSION,
    capabilities: data.capabilities,
    instructions: data.instructions ?? null,
    serverInfo: serverInfo.safeParse(identity).data ?? null,
  };
}

/** Like Codex, it accepts whatever version the server names. */
export async function initialize(peer: Peer, signal: AbortSignal): Promise<Greeting> {
  const params = { protocolVersion: LEGACY_VERSION, capabilities: CAPABILITIES, clientInfo: CLIENT_INFO };
  const reply = await peer.request('initialize', params, signal);
  const {
    protocolVersion: version,
    instructions = null,
    capabilities,
    serverInfo,
  } = parseReply(replyShapes().initialized, 'initialize', reply);
  await peer.notify('notifications/initialized', undefined, signal);
  return { capabilities, serverInfo, version, instructions };
}

function withoutNulls(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

/** One faulty tool makes Codex give up on the whole server. */
function parseTool(sent: unknown, quirks: Quirks | undefined, position: number): Tool {
  const { tool } = replyShapes();
  const read = asCodexReads(tool, sent, quirks);
  const { error } = tool.safeParse(read);
  const fields = isFields(read) ? withoutNulls(read) : {};
  const name = typeof fields.name === 'string' ? fields.name : `#${position}`;
  if (error) refuse('tool-invalid', { tool: name, field: faultyField(error) });
  return { ...fields, ...(isFields(fields.annotations) && { annotations: withoutNulls(fields.annotations) }) } as Tool;
}

/** Codex asks even a server that declares no tools. Of two tools with one name it uses the first. */
export async function listTools(peer: Peer, version: string, seen: Observations, signal: AbortSignal): Promise<Tool[]> {
  const tools = new Map<string, Tool>();
  const cursors = new Set<string>();
  let count = 0;
  for (let params = {}; ; ) {
    const reply = await peer.request('tools/list', withMeta(version, params), signal);
    const { tools: sent, nextCursor: cursor } = parseReply(replyShapes().page, 'tools/list', reply);
    if (count + sent.length > MAX_TOOLS) refuse('too-many-tools', { limit: MAX_TOOLS });
    const quirks = quirksUnder(resultQuirks.get(reply), 'tools');
    for (const [index, item] of sent.entries()) {
      const parsed = parseTool(item, quirksUnder(quirks, index), ++count);
      if (tools.has(parsed.name)) seen.duplicateTools = [...new Set(seen.duplicateTools).add(parsed.name)];
      else tools.set(parsed.name, parsed);
    }
    if (typeof cursor !== 'string') return [...tools.values()];
    if (cursors.has(cursor)) refuse('cursor-repeated');
    if (cursors.add(cursor).size >= MAX_PAGES) refuse('too-many-pages', { limit: MAX_PAGES });
    params = { cursor };
  }
}
