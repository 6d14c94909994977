import { isToolEnabled } from '../../config/server.ts';
import { stringifyRounded } from '../../contract/exact-json.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';
import { type ModelName, namer, scriptName } from './names.ts';
import { isScriptable, type Policy, type Route, routeOf } from './policy.ts';
import { modelSchema } from './schema.ts';
import { declaration } from './signature.ts';
import { tokensIn } from './tokens.ts';

const MAX_SCHEMA_BYTES = 5000;
const MAX_LINE_LENGTH = 250;
export const ELLIPSIS = '...';

type ModelTool = {
  readonly name: string;
  /** Its name within the server's namespace. */
  readonly modelName: string;
  /** What becomes of the tool when it is switched on. */
  readonly fate: 'shown' | 'hidden-bad-schema' | 'hidden-app-only' | 'hidden-duplicate';
  /** Whether its schema is so large that Codex strips the descriptions of its parameters. */
  readonly lostDescriptions: boolean;
  readonly tokens: number;
};

/** What shapes a definition beyond the tool itself. */
type Framing = {
  readonly route: Route;
  /** Whether it carries the TypeScript for calling the tool from a script. A search hit never does. */
  readonly isDeclared: boolean;
  readonly instructions: string;
  readonly maxBytes: number;
};

type Definition = { readonly text: string; readonly lostDescriptions: boolean };
type Offered = { readonly tool: Tool; readonly named: ModelName; readonly fate: ModelTool['fate'] } & Definition;

const definitions = new WeakMap<Tool, Map<string, Definition | null>>();

function textOf(tool: Tool, named: ModelName, parameters: Fields, framing: Framing): string {
  const { description = '' } = tool;
  const { route, instructions } = framing;
  const name = scriptName(named);
  const declared = framing.isDeclared ? [declaration(name, parameters, tool.outputSchema, framing.maxBytes)] : [];
  if (route === 'script') {
    return JSON.stringify({
      name,
      description: [description, ...(instructions ? [instructions] : []), ...declared].join('\n\n'),
    });
  }
  const full = [description, ...declared].join('\n\n');
  if (route === 'script-up-front') return `### \`${name}\`\n${full.trim()}`;
  const deferral = route === 'search' && { defer_loading: true };
  return JSON.stringify({
    type: 'function',
    name: named.name,
    description: full,
    strict: false,
    ...deferral,
    parameters,
  });
}

/** Null if Codex cannot read the tool's schema. */
function definitionOf(tool: Tool, named: ModelName, framing: Framing, framingKey: string): Definition | null {
  const known = definitions.get(tool) ?? new Map<string, Definition | null>();
  const key = `${named.namespace} ${named.name} ${framingKey}`;
  if (!known.has(key)) {
    const plain: Tool = JSON.parse(stringifyRounded(tool));
    const schema = modelSchema(plain.inputSchema, framing.maxBytes);
    known.set(
      key,
      schema && { text: textOf(plain, named, schema.parameters, framing), lostDescriptions: schema.lostDescriptions },
    );
    definitions.set(tool, known);
  }
  return known.get(key) ?? null;
}

function isAppOnly({ _meta }: Tool): boolean {
  const visibility = isFields(_meta) && isFields(_meta.ui) && _meta.ui.visibility;
  return Array.isArray(visibility) && !visibility.includes('model');
}

function offered(server: string, tools: readonly Tool[], settings: ServerSettings, framing: Framing): Offered[] {
  // A hidden tool still takes its name, but one that is switched off does not.
  const nameOf = namer(
    server,
    tools.map(({ name }) => name).filter((name) => isToolEnabled(settings, name)),
  );
  const firstPlaces = new Map(tools.map(({ name }, index) => [name, index] as const).reverse());
  const framingKey = JSON.stringify(framing);
  return tools.map((tool, index) => {
    const named = nameOf(tool.name);
    const hidden = { tool, named, text: '', lostDescriptions: false };
    if (firstPlaces.get(tool.name) !== index) return { ...hidden, fate: 'hidden-duplicate' };
    if (isAppOnly(tool)) return { ...hidden, fate: 'hidden-app-only' };
    const definition = definitionOf(tool, named, framing, framingKey);
    return definition ? { tool, named, fate: 'shown', ...definition } : { ...hidden, fate: 'hidden-bad-schema' };
  });
}

function framingOf(settings: ServerSettings, policy?: Policy, instructions?: string | null): Framing {
  const route = policy ? routeOf(settings, policy) : 'up-front';
  return {
    route,
    isDeclared: policy !== undefined && route !== 'search' && isScriptable(settings, policy),
    instructions: instructions?.trim() ?? '',
    maxBytes: settings.tool_input_schema_max_bytes ?? MAX_SCHEMA_BYTES,
  };
}

/**
 * What Codex makes of each tool, in the catalogue's order. `tokens` is the size of a direct definition. With a policy
 * it is the tool's share of `serverCost`, which in script mode includes a copy of the instructions.
 */
export function modelTools(
  server: string,
  tools: readonly Tool[],
  settings: ServerSettings,
  policy?: Policy,
  instructions?: string | null,
): ModelTool[] {
  return offered(server, tools, settings, framingOf(settings, policy, instructions)).map(
    ({ tool, named, fate, lostDescriptions, text }) => ({
      name: tool.name,
      modelName: named.name,
      fate,
      lostDescriptions,
      tokens: tokensIn(text),
    }),
  );
}

/** All that the model knows of a server whose definitions are deferred, until it looks them up. */
export function upFrontInstructions(instructions: string): string {
  const [line = ''] = instructions.trimStart().split('\n', 1);
  const characters = [...line.trimEnd()];
  if (characters.length <= MAX_LINE_LENGTH) return characters.join('');
  return characters.slice(0, MAX_LINE_LENGTH - ELLIPSIS.length).join('') + ELLIPSIS;
}

/** The tokens that a server's enabled tools take in every thread, and on top of that once all are looked up. */
export function serverCost(
  server: string,
  catalogue: Pick<Catalogue, 'tools' | 'instructions'>,
  settings: ServerSettings,
  policy: Policy,
): { upFront: number; whenLoaded: number } {
  const framing = framingOf(settings, policy, catalogue.instructions);
  const { route, instructions } = framing;
  const shown = offered(server, catalogue.tools, settings, framing).filter(
    ({ tool, fate }) => fate === 'shown' && isToolEnabled(settings, tool.name),
  );
  const name = shown[0]?.named.namespace;
  if (name === undefined || route === 'hidden') return { upFront: 0, whenLoaded: 0 };

  const texts = shown.map(({ text }) => text);
  if (route === 'script-up-front') {
    const heading = instructions ? [`## ${name}\n${instructions}`] : [];
    return { upFront: tokensIn([...heading, ...texts].join('\n\n')), whenLoaded: 0 };
  }
  const description = instructions || `Tools in the ${name} namespace.`;
  const frame = route === 'script' ? '[]' : JSON.stringify({ type: 'namespace', name, description, tools: [] });
  const whole = tokensIn(frame + texts.join(','));
  if (route === 'up-front') return { upFront: whole, whenLoaded: 0 };
  const line = instructions ? `- ${name}: ${upFrontInstructions(instructions)}\n` : `- ${name}\n`;
  return { upFront: tokensIn(line), whenLoaded: whole };
}
