import { stringify } from 'smol-toml';
import { namesPassed, type Server } from '../../config/server.ts';
import type { Exported, ExportFormat, OtherClient } from '../../contract/import.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { isSecretName, MASK } from '../../contract/mask.ts';
import { type Phrase, phrase } from '../../contract/messages/index.ts';
import { maskSettings, secretsOf } from '../../system/masking.ts';
import { compact, type Settings, variableNamed } from './offer.ts';

type Dialect = {
  readonly file: string;
  /** How it refers to a variable. */
  readonly prefix: '' | 'env:';
  /** Its key for a remote address. */
  readonly url?: string;
  /** It wants the transport named. */
  readonly typed?: true;
  /** The keys of Codex that it has, each with the fields that say the same. */
  fields(settings: ServerSettings): Partial<Record<keyof ServerSettings, object>>;
};

const LAUNCH_KEYS = 'command args env env_vars cwd url bearer_token_env_var http_headers env_http_headers'.split(' ');
const SMALL_NUMBER = /^-?\d{1,5}(?:\.\d{1,3})?$/;
const PLAIN_WORD = /^(?=.{1,12}$)(?:[A-Z]?[a-z]+(?:[-_][a-z]+)?|[A-Z]+)$/;
const PATH = /^(?:(?:~|\.{1,2})?\/|[a-z]:\\)[\p{L}\d_ ./\\@-]*$/iu;

function timeout({ tool_timeout_sec: seconds }: ServerSettings): object {
  return { timeout: seconds && Math.max(Math.round(seconds * 1000), 1000) };
}

const DIALECTS: Record<OtherClient, Dialect> = {
  'claude-code': {
    file: '.mcp.json',
    prefix: '',
    url: 'url',
    typed: true,
    fields({ oauth, scopes, ...rest }) {
      const fields = compact({
        clientId: oauth?.client_id,
        callbackPort: oauth?.callback_port,
        scopes: scopes?.join(' '),
      });
      return { tool_timeout_sec: timeout(rest), oauth: { oauth: fields }, scopes: {} };
    },
  },
  'claude-desktop': { file: 'claude_desktop_config.json', prefix: '', fields: () => ({}) },
  cursor: {
    file: '.cursor/mcp.json',
    prefix: 'env:',
    url: 'url',
    fields: ({ oauth, scopes }) => ({ oauth: { auth: compact({ CLIENT_ID: oauth?.client_id, scopes }) }, scopes: {} }),
  },
  vscode: {
    file: '.vscode/mcp.json',
    prefix: 'env:',
    url: 'url',
    typed: true,
    fields: ({ oauth }) => ({ cwd: {}, oauth: { oauth: compact({ clientId: oauth?.client_id }) } }),
  },
  windsurf: {
    file: '~/.codeium/windsurf/mcp_config.json',
    prefix: 'env:',
    url: 'serverUrl',
    fields: ({ enabled, disabled_tools }) => ({
      enabled: { disabled: enabled === false || undefined },
      disabled_tools: { disabledTools: disabled_tools },
    }),
  },
  gemini: {
    file: '.gemini/settings.json',
    prefix: '',
    url: 'url',
    typed: true,
    fields: ({ oauth, scopes, enabled_tools, disabled_tools, ...rest }) => ({
      cwd: {},
      tool_timeout_sec: timeout(rest),
      enabled_tools: { includeTools: enabled_tools },
      disabled_tools: { excludeTools: disabled_tools },
      oauth: { oauth: compact({ clientId: oauth?.client_id, scopes }) },
      scopes: {},
    }),
  },
};

/** An export gets committed, so a value stays only if it is plainly no secret. */
function isHarmless([name, value]: [string, string]): boolean {
  if (/^(?:true|false|)$/i.test(value)) return true;
  const isPlain = [SMALL_NUMBER, PLAIN_WORD, PATH].some((shape) => shape.test(value));
  return isPlain && !isSecretName(name) && secretsOf({ env: { [name]: value } }).length === 0;
}

function partition(table: Readonly<Record<string, string>> = {}): [Record<string, string>, [string, string][]] {
  const pairs = Object.entries(table);
  return [Object.fromEntries(pairs.filter(isHarmless)), pairs.filter((pair) => !isHarmless(pair))];
}

/** A secret becomes a variable where Codex has a way, and else a stand-in that an import asks about. */
function withoutSecrets({ name: server, settings }: Server, notes: Phrase[]): ServerSettings {
  const [env, secretEnv] = partition(settings.env);
  const [http_headers, secretHeaders] = partition(settings.http_headers);
  const bearer = secretHeaders.find(([header, value]) => /^authorization$/i.test(header) && /^Bearer /i.test(value));
  const token = bearer && variableNamed(server, 'token');
  const named = secretHeaders.flatMap((pair) => (pair === bearer ? [] : [[pair[0], variableNamed(server, pair[0])]]));
  const variables = [...secretEnv.map(([name]) => name), ...named.map(([, name]) => name), ...(token ? [token] : [])];
  if (variables.length > 0) notes.push(phrase('export.note.variables', { server, variables: variables.join(', ') }));

  let count = 0;
  const standIn = (masked: string): string => masked.replaceAll(MASK, () => `<YOUR_SECRET_${++count}>`);
  const { command, args, url, http_headers_helper: helper, oauth } = maskSettings(settings);
  const result = compact({
    ...settings,
    command: command && standIn(command),
    args: args?.map(standIn),
    url: url && standIn(url),
    http_headers_helper: helper && standIn(helper),
    oauth: oauth && compact({ ...oauth, client_secret: oauth.client_secret && standIn(oauth.client_secret) }),
    env,
    env_vars: [...new Set([...(settings.env_vars ?? []), ...secretEnv.map(([name]) => name)])],
    http_headers,
    env_http_headers: { ...Object.fromEntries(named), ...settings.env_http_headers },
    bearer_token_env_var: settings.bearer_token_env_var ?? token,
  });
  if (count > 0) notes.push(phrase('export.note.stand-ins', { server, count }));
  return result;
}

function clientFields(server: string, settings: ServerSettings, client: OtherClient, notes: Phrase[]): Settings {
  const { prefix, url = 'url', typed, fields } = DIALECTS[client];
  const reference = (name: string): string => `\${${prefix}${name}}`;
  const passed = namesPassed({ settings });
  const { bearer_token_env_var: token, env_http_headers: named = {} } = settings;
  const others = fields(settings);
  const lost = Object.keys(settings).filter((key) => !LAUNCH_KEYS.includes(key) && !(key in others));
  if (lost.length > 0) notes.push(phrase('export.note.left-out', { server, keys: lost.join(', ') }));
  if (settings.cwd && !others.cwd) notes.push(phrase('export.note.cwd', { server }));
  if (client === 'claude-desktop' && passed.length > 0) {
    notes.push(phrase('export.note.no-variables', { server, variables: passed.join(', ') }));
  }
  return compact({
    type: typed && (settings.url === undefined ? 'stdio' : 'http'),
    command: settings.command,
    args: settings.args,
    cwd: settings.cwd,
    env: { ...Object.fromEntries(passed.map((name) => [name, reference(name)])), ...settings.env },
    [url]: settings.url,
    headers: {
      ...settings.http_headers,
      ...Object.fromEntries(Object.entries(named).map(([header, name]) => [header, reference(name)])),
      ...(token && { Authorization: `Bearer ${reference(token)}` }),
    },
    ...Object.assign({}, ...Object.values(others)),
  });
}

function forProject(server: Server, notes: Phrase[]): Settings {
  // Codex refuses this key in a project's file.
  const { http_headers_helper_env_vars: refused, ...settings } = withoutSecrets(server, notes);
  if (refused)
    notes.push(phrase('export.note.left-out', { server: server.name, keys: 'http_headers_helper_env_vars' }));
  return settings as Settings;
}

export function exportServers(servers: readonly Server[], format: ExportFormat): Exported {
  const notes: Phrase[] = [];
  if (format === 'codex') {
    const mcp_servers = Object.fromEntries(servers.map((server) => [server.name, forProject(server, notes)]));
    return { file: '.codex/config.toml', text: `${stringify({ mcp_servers }).trimEnd()}\n`, notes };
  }
  const { file, url } = DIALECTS[format];
  const entries = servers.flatMap((server) => {
    const { name, settings } = server;
    if (url || settings.url === undefined)
      return [[name, clientFields(name, withoutSecrets(server, notes), format, notes)]];
    notes.push(phrase('export.note.no-remote', { server: name }));
    return [];
  });
  const document = { [format === 'vscode' ? 'servers' : 'mcpServers']: Object.fromEntries(entries) };
  return { file, text: `${JSON.stringify(document, null, 2)}\n`, notes };
}
