import { isPair, parseDocument, visit } from 'yaml';
import { t } from '../../contract/messages/index.ts';
import { problem } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';
import type { Entry } from './convert.ts';
import { entriesIn } from './document.ts';
import { failAt } from './jsonc.ts';
import { compact, isObject, objectOr, type Settings, textsIn } from './offer.ts';

/** Under these keys `1.10` and `007` are text, and must stay as they are spelled. */
const HOLDS_TEXT = /^(?:args|envs?|headers)$/;
const NAMES_SERVERS = /^ *mcp_?servers:/im;

/** Instructions write `...` for the reader's other settings, and leave `{{KEY}}` without the quotes that YAML needs. */
function asMeant(text: string): string {
  return text
    .replace(/^[ \t]*(?:\.{3}|…)[ \t]*$/gm, '')
    .replace(/\$\{\{ *(?:secrets|inputs)\.([\w-]+) *\}\}/g, (_, name) => `<${name}>`)
    .replace(/(?<=[:-] )\{\{[\w -]+\}\}$/gm, '"$&"');
}

function parseYaml(text: string, file: string | undefined, firstLine: number): Json {
  let line = firstLine;
  try {
    const document = parseDocument(text, { merge: true, logLevel: 'silent' });
    const [error] = document.errors;
    line += (error?.linePos?.[0].line ?? 1) - 1;
    if (error) throw error;
    visit(document, {
      Scalar(_, node, path) {
        const isText = path.some((above) => isPair(above) && HOLDS_TEXT.test(String(above.key)));
        if (isText && typeof node.value !== 'symbol') node.value = node.source;
      },
    });
    // An alias can make a value hold itself.
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch {
    return failAt(problem('yaml-syntax'), file ?? t('import.pasted'), line);
  }
}

/** The fields of Goose, Continue and LibreChat, under the names that other apps give them. */
function inCommonWords(given: Settings): Settings {
  const { cmd, uri, envs, env_keys, requestOptions, initTimeout, connectionTimeout, ...rest } = given;
  const { headers, ...otherOptions } = objectOr(requestOptions);
  const startMs = Number(initTimeout ?? connectionTimeout);
  const fields = compact({
    command: cmd,
    url: uri,
    // Goose has these values in its own keychain entry, so they are asked for.
    env: { ...Object.fromEntries(textsIn(env_keys).map((name) => [name, `<${name}>`])), ...objectOr(envs) },
    headers,
    requestOptions: otherOptions,
    startup_timeout_sec: startMs > 0 ? startMs / 1000 : undefined,
    ...rest,
  });
  return /^(?:builtin|platform|frontend)$/.test(String(fields.type)) ? {} : fields;
}

function translated(value: Json): Json {
  if (Array.isArray(value)) return value.map(translated);
  if (!isObject(value)) return value;
  if (['command', 'cmd', 'url', 'uri', 'type'].some((key) => typeof value[key] === 'string'))
    return inCommonWords(value);
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key === 'extensions' ? 'servers' : key, translated(inner)]),
  );
}

/** Compose files, workflows and API descriptions have commands and addresses too. */
function isEvidentServer({ fields }: Entry): boolean {
  const { type, transport, command, args, image, url } = objectOr(fields);
  if (/^(?:stdio|sse|streamable[-_]?http)$/i.test(String(type ?? transport))) return true;
  return command === undefined ? /mcp|\/sse\b/.test(String(url)) : args !== undefined && image === undefined;
}

/** The servers in a piece of YAML, or undefined if it is not about servers. */
export function entriesInYaml(text: string, file: string | undefined, firstLine: number): Entry[] | undefined {
  const document = translated(parseYaml(asMeant(text), file, firstLine));
  const entries = entriesIn(Array.isArray(document) ? { servers: document } : document);
  return NAMES_SERVERS.test(text) || entries?.some(isEvidentServer) ? entries : undefined;
}
