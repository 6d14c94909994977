import { basename, dirname, join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod/mini';
import type { Config } from '../../config/load.ts';
import { pluginRoot } from '../../config/plugin-files.ts';
import { enabledPlugins } from '../../config/plugins.ts';
import { targetOf } from '../../config/target.ts';
import { isTable, valueAt } from '../../config/toml/values.ts';
import type { Dependents } from '../../contract/reports.ts';
import { readText } from '../../system/bounded-file.ts';
import { maskSettings } from '../../system/masking.ts';
import { filesUnder } from './walk.ts';

const MAX_MEGABYTES = 1;
const MAX_DEPTH = 6;
const MAX_NAME_LENGTH = 64;
/** Codex reads YAML 1.1, which forbids these characters anywhere and has more ways to end a line. */
const UNPRINTABLE = /(?![\t\n\r\x85])[\p{Cc}\ufffe\uffff]/u;
const LINE_END = /\r\n?|[\x85\u2028\u2029]/g;
const QUOTED_VALUE = /^ *(?:- +)?[\w-]+: +(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/gms;

type Skill = Dependents['skills'][number];

/** Codex makes one line of each text. */
const text = z.pipe(
  z.optional(z.unknown()),
  z.transform((value) =>
    String(value ?? '')
      .replace(/\s+/g, ' ')
      .trim(),
  ),
);
const needSchema = z.object({ type: text, value: text, transport: text, url: text, command: text });
/** Codex drops the whole file if another of its sections is not a mapping. */
const section = z.nullish(z.object({}));
const metadataSchema = z.object({
  interface: section,
  policy: section,
  dependencies: z.object({ tools: z.array(needSchema) }),
});
const headSchema = z.object({ name: text, description: text });

function parseYaml(yaml: string): unknown {
  const lines = yaml.replace(LINE_END, '\n');
  try {
    return parse(lines, { logLevel: 'error' });
  } catch {
    // Codex lets a quoted value go on in a line that is not indented.
    return parse(
      lines.replace(QUOTED_VALUE, (entry) => entry.replaceAll('\n', ' ')),
      { logLevel: 'error' },
    );
  }
}

/** Codex forgives a colon in an unquoted description, which YAML does not. */
function parseFrontMatter(head: string): unknown {
  try {
    return parseYaml(head);
  } catch {
    return parseYaml(
      head.replace(
        /(?<=^|\n)([\w-]+): +([^"'\s][^\n]*: [^\n]*)/g,
        (_, key, value) => `${key}: ${JSON.stringify(value)}`,
      ),
    );
  }
}

function frontMatter(whole: string): string {
  return /^---\s*\n(.*?)\r?\n---\s*?(?:\n|$)/s.exec(whole)?.[1] ?? '';
}

/** Nothing if the file cannot be read or has another shape: Codex then goes on without it. */
function readYaml<T>(
  file: string,
  schema: z.ZodMiniType<T>,
  pick = (whole: string): string => whole,
  read = parseYaml,
): T | undefined {
  try {
    const yaml = pick(readText(file, MAX_MEGABYTES) ?? '');
    // Codex finds nothing behind a byte order mark.
    return yaml.startsWith('\uFEFF') || UNPRINTABLE.test(yaml) ? undefined : z.parse(schema, read(yaml));
  } catch {
    return undefined;
  }
}

function needOf(need: z.infer<typeof needSchema>, { servers }: Config): Skill['needs'][number] {
  const { value: name, command } = need;
  const url = need.transport.toLowerCase() === 'stdio' ? '' : need.url;
  const settings: Record<string, string> | null = url ? { url } : command ? { command } : null;
  // Codex compares by address or command, whatever the server is called.
  const meeting = servers.filter((server) =>
    url ? server.settings.url === url : command ? server.settings.command === command : server.name === name,
  );
  const met = meeting.find(({ enabled }) => enabled) ?? meeting[0];
  return { name, target: settings && targetOf(maskSettings(settings)), metBy: met?.name ?? null, settings };
}

function isSwitchedOff({ layers }: Config, name: string, file: string): boolean {
  const rules = layers.flatMap(({ kind, table }) =>
    kind === 'project' ? [] : (valueAt(table, ['skills', 'config']) ?? []),
  );
  return rules.filter(isTable).findLast((rule) => rule.name === name || rule.path === file)?.enabled === false;
}

function skillAt(skillFile: string, config: Config): Skill | [] {
  const file = join(dirname(skillFile), 'agents', 'openai.yaml');
  const tools = readYaml(file, metadataSchema)?.dependencies.tools ?? [];
  const needs = tools.filter(({ type, value }) => type.toLowerCase() === 'mcp' && value);
  const head = needs.length > 0 ? readYaml(skillFile, headSchema, frontMatter, parseFrontMatter) : undefined;
  const name = head?.name || basename(dirname(skillFile));
  if (!head?.description || [...name].length > MAX_NAME_LENGTH || isSwitchedOff(config, name, skillFile)) return [];
  return { name, file, needs: needs.map((need) => needOf(need, config)) };
}

/** The skills that Codex offers and that need servers. It loads a project's skills even without trust. */
export function skillsOf(config: Config, home: string): Dependents['skills'] {
  const { codexHome } = config.view;
  const layers = [...config.layers, ...config.ignored];
  const inProject = layers.flatMap(({ kind, file }) => (kind === 'project' ? dirname(dirname(file)) : []));
  const roots = [
    ...layers.map(({ file }) => dirname(file)),
    ...[home, ...inProject].map((folder) => join(folder, '.agents')),
    ...enabledPlugins(config.merged).flatMap((plugin) => pluginRoot(codexHome, plugin) ?? []),
  ].map((root) => join(root, 'skills'));
  return filesUnder([...roots, join(codexHome, 'skills', '.system')], { depth: MAX_DEPTH, hidden: false })
    .filter((file) => basename(file) === 'SKILL.md')
    .flatMap((file) => skillAt(file, config));
}
