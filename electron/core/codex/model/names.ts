const PREFIX = 'mcp__';
const SEPARATOR = '__';
const MAX_LENGTH = 128;
const HASH_LENGTH = 12;

export type ModelName = { readonly namespace: string; readonly name: string };

function spelled(name: string): string {
  return name.replace(/\W/gu, '_') || '_';
}

function suffixOf(server: string, tool: string): string {
  const identity = [server, server, '', tool, tool].join('\0');
  // Few tools need a suffix, and loading the module costs the CLI milliseconds.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha1').update(identity).digest('hex');
  return `_${hash.slice(0, HASH_LENGTH)}`;
}

/** Returns a function that names a tool as Codex does when it is offered beside `others`. */
export function namer(server: string, others: readonly string[]): (tool: string) => ModelName {
  const spelledServer = spelled(server);
  const namespace = spelledServer.startsWith(PREFIX) ? spelledServer : PREFIX + spelledServer;
  const claims = new Map<string, string[]>();
  for (const other of others) claims.set(spelled(other), [...(claims.get(spelled(other)) ?? []), other]);
  return (tool) => {
    const collides = claims.get(spelled(tool))?.some((other) => other !== tool);
    const name = spelled(tool) + (collides ? suffixOf(server, tool) : '');
    const room = MAX_LENGTH - SEPARATOR.length;
    if (namespace.length + name.length <= room) return { namespace, name };
    const suffix = suffixOf(server, tool);
    const kept = (namespace + name).slice(0, room - suffix.length);
    return { namespace: kept.slice(0, namespace.length), name: kept.slice(namespace.length) + suffix };
  };
}

/** The name by which a script calls a tool. */
export function scriptName({ namespace, name }: ModelName): string {
  return namespace.endsWith('_') || name.startsWith('_') ? namespace + name : namespace + SEPARATOR + name;
}
