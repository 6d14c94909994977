import { createHash } from 'node:crypto';
import type { Origin } from '../../contract/import.ts';
import { type ServerKey, serverKeys } from '../../contract/keys.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';
import { httpSettings, stdioSettings } from './launch.ts';
import {
  type Answers,
  type Conversion,
  compact,
  type Folders,
  isObject,
  type Offer,
  objectOr,
  type Settings,
  textsIn,
} from './offer.ts';
import { createFiller, type Filler, type Inputs } from './placeholders.ts';
import { SSE_PATH, withoutSse } from './sse.ts';

/** A server in the words of any client, Codex among them. */
export type Entry = {
  readonly name: string;
  readonly fields: Json;
  readonly origin?: Origin;
  readonly inputs?: Inputs;
  /** `typed` is a command line with its variables in braces, and `codex` is known to be meant for Codex. */
  readonly dialect?: 'typed' | 'gemini' | 'codex';
  /** The client has it switched off somewhere outside its fields. */
  readonly isOff?: boolean;
  /** Its text has already shown another way to run it. */
  readonly isAlternative?: boolean;
};

const SYNONYMS = new Map([
  ['serverUrl', 'url'],
  ['httpUrl', 'url'],
  ['headers', 'http_headers'],
  ['environment', 'env'],
  ['transport', 'type'],
  ['transportType', 'type'],
  ['includeTools', 'enabled_tools'],
  ['excludeTools', 'disabled_tools'],
  ['disabledTools', 'disabled_tools'],
]);
const OAUTH_SYNONYMS = new Map([
  ['clientid', 'client_id'],
  ['clientsecret', 'client_secret'],
  ['callbackport', 'callback_port'],
  ['redirecturi', 'callback_url'],
]);
/** The fields that launch.ts reads. */
const LAUNCH = {
  stdio: ['command', 'args', 'env', 'env_vars', 'envFile', 'cwd'],
  streamable_http: ['url', 'http_headers', 'env_http_headers', 'bearer_token', 'bearer_token_env_var'],
};
const REASONS = [
  ['approval', /^(?:trust|autoApprove|alwaysAllow)$/],
  ['sandbox', /^sandbox/],
  ['scope', /^--scope$/],
  ['sign-in', /^(?:headersHelper|authProviderType|targetAudience|targetServiceAccount)$/],
] as const;
/** Cline and Roo Code count in seconds, and no client's call is meant to end within a second. */
const LONGEST_IN_SECONDS = 999;

function leaveOut({ notes }: Filler, key: string, reason?: 'transport'): void {
  const [known = 'unknown'] = REASONS.find(([, pattern]) => pattern.test(key)) ?? [];
  notes.push({ kind: 'left-out', ...phrase(`import.left-out.${reason ?? known}`, { key }) });
}

function transportOf(given: Settings, fields: Settings, { dialect }: Entry): keyof typeof LAUNCH | 'sse' {
  const type = typeof fields.type === 'string' ? fields.type.trim().toLowerCase() : given.httpUrl ? 'http' : '';
  if (!/^(?:|stdio|local|remote|sse|.*http|http[-_]?stream)$/.test(type))
    refuse('import-transport', { transport: type });
  if (fields.command === undefined && fields.url === undefined) refuse('import-no-transport');
  if (fields.url === undefined || (fields.command !== undefined && !/http|remote|sse/.test(type))) return 'stdio';
  const [url] = textsIn([fields.url]);
  const isSse = type === 'sse' || (!type.includes('http') && dialect !== 'codex' && SSE_PATH.test(url ?? ''));
  return isSse && url ? 'sse' : 'streamable_http';
}

function oauthSettings(table: Settings, filler: Filler): Settings {
  const oauth: Settings = {};
  let scopes: Json | undefined;
  for (const [given, value] of Object.entries(compact(table))) {
    const key = OAUTH_SYNONYMS.get(given.replace('_', '').toLowerCase()) ?? given;
    if (key === 'scopes') scopes = typeof value === 'string' ? value.split(/[ ,]+/) : value;
    else if (Object.hasOwn(serverKeys.oauth.keys, key)) {
      oauth[key] = typeof value === 'string' ? filler.fill(value, `oauth.${key}`) : value;
    } else if (key !== 'enabled') leaveOut(filler, `oauth.${given}`);
  }
  return compact({ scopes, oauth });
}

/** What a field that is not about launching becomes. */
function settingsFor(key: string, value: Json, transport: keyof typeof LAUNCH, filler: Filler): Settings {
  const own = Object.hasOwn(serverKeys, key) ? (serverKeys as Record<string, ServerKey>)[key] : undefined;
  if (key === 'disabled') return value === true || value === 'true' ? { enabled: false } : {};
  if (key === 'timeout' && typeof value !== 'object' && Number(value) > 0) {
    const seconds = Number(value) > LONGEST_IN_SECONDS ? Number(value) / 1000 : Number(value);
    filler.notes.push({ kind: 'converted', ...phrase('import.note.timeout', { seconds }) });
    return { tool_timeout_sec: seconds };
  }
  if (key === 'envFile' || key === 'bearer_token' || (own?.only && own.only !== transport)) {
    leaveOut(filler, key, 'transport');
  } else if ((key === 'oauth' || key === 'auth') && isObject(value)) return oauthSettings(value, filler);
  else if (own && !(key === 'tools' && Array.isArray(value))) return { [key]: value };
  // Copilot's `tools` is an allow-list.
  else if (Array.isArray(value) && key === 'tools') return value.includes('*') ? {} : { enabled_tools: value };
  else leaveOut(filler, key);
  return {};
}

/** Zed has a table for the command. */
function flattened(fields: Settings): Settings {
  const { path, ...rest } = objectOr(fields.command);
  return path === undefined ? fields : { ...fields, ...rest, command: path };
}

export function convert(entry: Entry, folders: Folders, answers: Answers): Conversion {
  const { name, origin, dialect, inputs = new Map() } = entry;
  if (!isObject(entry.fields)) refuse('import-no-transport');
  const given = compact(flattened(entry.fields));
  const named = Object.fromEntries(Object.entries(given).map(([key, value]) => [SYNONYMS.get(key) ?? key, value]));
  const project = origin?.project ?? folders.project;
  const bare = dialect === 'typed' ? 'never' : dialect === 'gemini' ? 'anywhere' : 'whole';
  const filler = createFiller(answers, inputs, { ...folders, project }, bare);
  const fields = transportOf(given, named, entry) === 'sse' ? withoutSse(name, named, filler) : named;
  const transport = transportOf(given, fields, entry) === 'stdio' ? 'stdio' : 'streamable_http';
  const launch = {
    name,
    fields,
    filler,
    home: folders.home,
    folder: origin?.project,
    wasTyped: dialect === 'typed',
    isInUse: origin?.client !== undefined,
  };
  const settings = transport === 'stdio' ? stdioSettings(launch) : httpSettings(launch);

  for (const [key, value] of Object.entries(fields)) {
    if (key === 'type' || key === 'name' || LAUNCH[transport].includes(key)) continue;
    Object.assign(settings, settingsFor(key, value, transport, filler));
  }
  for (const from of Object.keys(given)) {
    const to = SYNONYMS.get(from);
    if (to && to in settings) filler.notes.push({ kind: 'converted', ...phrase('import.note.key', { from, to }) });
  }
  if (entry.isOff) settings.enabled = false;
  if (settings.enabled === false) filler.notes.push({ kind: 'converted', ...phrase('import.note.off') });
  const { notes, questions, unanswered } = filler;
  return {
    settings,
    notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()],
    questions: [...questions.values()],
    unanswered: [...unanswered],
  };
}

function offerOf(entry: Entry, folders: Folders): Offer {
  const { name, origin = {}, isAlternative } = entry;
  const digest = createHash('sha256').update(JSON.stringify(entry.fields)).digest('base64');
  return { name, origin, digest, isAlternative, convert: (answers) => convert(entry, folders, answers) };
}

/** A text shows the same server in the words of many apps. Those that come to the same are offered once. */
export function offersOf(entries: readonly Entry[], folders: Folders): Offer[] {
  const offers = entries.map((entry) => offerOf(entry, folders));
  if (!entries.some(({ isAlternative }) => isAlternative)) return offers;
  const seen = new Set<string>();
  return offers.filter((offer) => {
    try {
      const spelled = JSON.stringify([offer.name.toLowerCase(), offer.convert({}).settings]);
      return !(seen.has(spelled) && offer.isAlternative) && seen.add(spelled);
    } catch {
      // The review says why.
      return true;
    }
  });
}

export function looksLikeServer(value: Json | undefined): boolean {
  const { command, url, serverUrl, httpUrl } = flattened(objectOr(value));
  return [command, url, serverUrl, httpUrl].some((field) => typeof field === 'string' || Array.isArray(field));
}
