import { stringify } from 'smol-toml';
import { namesPassed, type Server } from '../../config/server.ts';
import type { Exported, ExportFormat, OtherClient, Withheld } from '../../contract/import.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { type Phrase, phrase } from '../../contract/messages/index.ts';
import { compact, type Settings } from './offer.ts';
import { withholding } from './withholding.ts';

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

function notesOn(server: string, withheld: readonly Withheld[]): Phrase[] {
  const left = withheld.filter(({ isReleased }) => !isReleased);
  const variables = left.flatMap(({ kind, name }) => (kind === 'variable' ? name : []));
  const count = left.length - variables.length;
  return [
    ...(variables.length > 0 ? [phrase('export.note.variables', { server, variables: variables.join(', ') })] : []),
    ...(count > 0 ? [phrase('export.note.stand-ins', { server, count })] : []),
  ];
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

function projectFields(server: string, all: ServerSettings, notes: Phrase[]): Settings {
  // Codex refuses this key in a project's file.
  const { http_headers_helper_env_vars: refused, ...settings } = all;
  if (refused) notes.push(phrase('export.note.left-out', { server, keys: 'http_headers_helper_env_vars' }));
  return settings as Settings;
}

/** `released` are the ids of withheld values that the user wants in the text after all. */
export function exportServers(
  servers: readonly Server[],
  format: ExportFormat,
  released: readonly string[] = [],
): Exported {
  const notes: Phrase[] = [];
  const withheld: Withheld[] = [];
  const entries = servers.flatMap((server) => {
    const { name } = server;
    if (format !== 'codex' && !DIALECTS[format].url && server.settings.url !== undefined) {
      notes.push(phrase('export.note.no-remote', { server: name }));
      return [];
    }
    const { settings, withheld: own } = withholding(server, released);
    withheld.push(...own);
    notes.push(...notesOn(name, own));
    return [
      [name, format === 'codex' ? projectFields(name, settings, notes) : clientFields(name, settings, format, notes)],
    ];
  });
  const table = Object.fromEntries(entries);
  if (format === 'codex')
    return { file: '.codex/config.toml', text: `${stringify({ mcp_servers: table }).trimEnd()}\n`, notes, withheld };
  const document = { [format === 'vscode' ? 'servers' : 'mcpServers']: table };
  return { file: DIALECTS[format].file, text: `${JSON.stringify(document, null, 2)}\n`, notes, withheld };
}
