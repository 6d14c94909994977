/** The values that a key takes. `integer` is a TOML integer: to Codex, `100.0` is not one. */
export type Shape = Since &
  (
    | { readonly kind: 'string'; readonly nonBlank?: true }
    | { readonly kind: 'boolean' }
    | ChoiceShape
    | { readonly kind: 'integer'; readonly min: number; readonly max?: number }
    | { readonly kind: 'seconds' }
    | { readonly kind: 'list'; readonly of: Shape }
    | { readonly kind: 'map'; readonly of: Shape }
    | TableShape
    | { readonly kind: 'name-or-table'; readonly table: TableShape; readonly tableSince?: string }
    | { readonly kind: 'forbidden' }
  );

/** The release of Codex that first read the key, if that is after the oldest supported one. Earlier ones ignore it. */
type Since = { readonly since?: string };

type ChoiceShape = {
  readonly kind: 'choice';
  readonly values: readonly string[];
  /** The releases that added values. To an earlier one, such a value is fatal. */
  readonly valuesSince?: Readonly<Record<string, string>>;
};

export type TableShape = {
  readonly kind: 'table';
  readonly keys: Readonly<Record<string, Shape>>;
  readonly needs?: readonly string[];
  /** Codex rejects a key that is not listed, where it usually ignores one. */
  readonly closed?: true;
};

export type ValueOf<S> = S extends { kind: 'choice'; values: readonly (infer V)[] }
  ? V
  : S extends { kind: 'list'; of: infer Item }
    ? readonly ValueOf<Item>[]
    : S extends { kind: 'map'; of: infer Item }
      ? Readonly<Record<string, ValueOf<Item>>>
      : S extends { kind: 'table'; keys: infer Keys }
        ? { readonly [K in keyof Keys]?: ValueOf<Keys[K]> }
        : S extends { kind: 'name-or-table'; table: infer Table }
          ? string | (ValueOf<Table> & { readonly name: string })
          : S extends { kind: infer Kind extends keyof Scalars }
            ? Scalars[Kind]
            : never;

type Scalars = { string: string; boolean: boolean; integer: number; seconds: number };

export type TransportType = 'stdio' | 'streamable_http';

export type ServerKey = Shape & {
  /** On a server of the other transport the key is fatal, even when empty. */
  readonly only?: TransportType;
  /** Codex restarts a server when this changes. */
  readonly launch?: true;
  readonly default?: string | number | boolean;
  readonly earlierDefault?: { readonly before: string; readonly value: number };
  /** The form shows it first, and not under Advanced. */
  readonly common?: true;
  /** It is about single tools, so the Tools tab edits it. */
  readonly perTool?: true;
};

const text = { kind: 'string' } as const;
const flag = { kind: 'boolean' } as const;
const texts = { kind: 'list', of: text } as const;
const textMap = { kind: 'map', of: text } as const;
const port = { kind: 'integer', min: 0, max: 65535 } as const;
const approvalMode = {
  kind: 'choice',
  values: ['auto', 'prompt', 'writes', 'approve'],
  valuesSince: { writes: '0.144' },
} as const;
const authMethod = { kind: 'choice', values: ['client_secret_basic', 'client_secret_post'] } as const;
const common = { common: true } as const;
const stdio = { only: 'stdio', launch: true } as const;
const http = { only: 'streamable_http', launch: true } as const;

const envVar = {
  kind: 'name-or-table',
  tableSince: '0.122',
  table: {
    kind: 'table',
    keys: { name: text, source: { kind: 'choice', values: ['local', 'remote'] } },
    needs: ['name'],
    closed: true,
  },
} as const;

const oauth = {
  kind: 'table',
  keys: {
    client_id: text,
    client_secret: { kind: 'string', nonBlank: true, since: '0.158' },
    callback_url: { ...text, since: '0.151' },
    callback_port: { ...port, since: '0.148' },
    authorization_server_issuer: { ...text, since: '0.156' },
    token_endpoint_auth_method: { ...authMethod, since: '0.164' },
  },
} as const;

const toolSettings = {
  kind: 'table',
  keys: { approval_mode: approvalMode, output_token_limit: { kind: 'integer', min: 1, since: '0.152' } },
} as const;

/** Every key of `[mcp_servers.NAME]`. */
export const serverKeys = {
  command: { ...text, ...stdio, ...common },
  args: { ...texts, ...stdio, ...common },
  env: { ...textMap, ...stdio, ...common },
  env_vars: { kind: 'list', of: envVar, ...stdio, ...common },
  cwd: { ...text, ...stdio, ...common },
  url: { ...text, ...http, ...common },
  bearer_token_env_var: { ...text, ...http, ...common },
  http_headers: { ...textMap, ...http, ...common },
  env_http_headers: { ...textMap, ...http, ...common },
  http_headers_helper: { kind: 'string', nonBlank: true, ...http, since: '0.148' },
  http_headers_helper_env_vars: { ...texts, ...http, since: '0.177' },
  auth: {
    kind: 'choice',
    values: ['oauth', 'chatgpt', 'ema_auth'],
    valuesSince: { ema_auth: '0.156' },
    default: 'oauth',
    ...http,
    since: '0.143',
  },
  oauth: { ...oauth, ...http, since: '0.131' },
  oauth_resource: { ...text, ...http },
  scopes: texts,
  enabled: { ...flag, default: true, ...common },
  required: { ...flag, default: false, ...common },
  startup_timeout_sec: { kind: 'seconds', default: 30, launch: true, ...common },
  startup_timeout_ms: { kind: 'integer', min: 0, launch: true },
  tool_timeout_sec: { kind: 'seconds', default: 300, earlierDefault: { before: '0.141', value: 120 }, ...common },
  enabled_tools: { ...texts, perTool: true },
  disabled_tools: { ...texts, perTool: true },
  default_tools_approval_mode: { ...approvalMode, default: 'auto', ...common, since: '0.122' },
  supports_parallel_tool_calls: { ...flag, default: false, since: '0.121' },
  omit_tools_from: {
    kind: 'list',
    of: { kind: 'choice', values: ['direct', 'deferred', 'code_mode'] },
    since: '0.147',
  },
  startup_readiness: { kind: 'choice', values: ['connection', 'catalog'], default: 'connection', since: '0.158' },
  tool_input_schema_max_bytes: { kind: 'integer', min: 1, default: 5000, since: '0.158' },
  environment_id: { ...text, default: 'local', launch: true, since: '0.134' },
  name: text,
  bearer_token: { kind: 'forbidden' },
  tools: { kind: 'map', of: toolSettings, perTool: true },
} as const satisfies Record<string, ServerKey>;

/** The top-level keys that concern MCP. */
export const globalKeys = {
  mcp_oauth_credentials_store: {
    kind: 'choice',
    values: ['auto', 'file', 'keyring', 'disabled'],
    valuesSince: { disabled: '0.177' },
    default: 'auto',
    ...common,
  },
  mcp_oauth_callback_port: port,
  mcp_oauth_callback_url: text,
  mcp_optional_startup_grace_ms: { kind: 'integer', min: 0, default: 1000, ...common, since: '0.151' },
  mcp_enterprise_managed_auth: {
    since: '0.156',
    kind: 'table',
    keys: {
      idp: {
        kind: 'table',
        keys: { issuer: text, client_id: text, client_secret: text, token_endpoint_auth_method: authMethod },
        needs: ['issuer', 'client_id'],
        closed: true,
      },
    },
    needs: ['idp'],
    closed: true,
  },
  tool_output_token_limit: { kind: 'integer', min: 0, ...common },
} as const satisfies Record<string, ServerKey>;

const { enabled, enabled_tools, disabled_tools, default_tools_approval_mode, tools } = serverKeys;

/** The keys that a user can set for a plugin's server. */
export const pluginKeys = { enabled, enabled_tools, disabled_tools, default_tools_approval_mode, tools } as const;

export const serverShape = { kind: 'table', keys: serverKeys } as const;
export const globalShape = { kind: 'table', keys: globalKeys } as const;
export const approvalModes = approvalMode.values;

export type ServerSettings = ValueOf<typeof serverShape>;
export type GlobalSettings = ValueOf<typeof globalShape>;
export type ApprovalMode = (typeof approvalModes)[number];

type NamesIn<Keys> = {
  [K in keyof Keys & string]: K | (Keys[K] extends { keys: infer Members } ? `${K}.${NamesIn<Members>}` : never);
}[keyof Keys & string];

/** A key, or with dots a member of a table. */
export type KeyName = NamesIn<typeof serverKeys & typeof globalKeys>;
export type NamedKey = ServerKey & { readonly name: KeyName; readonly path: readonly string[] };

/** The keys in one list. A table is followed by its members, which are for the same transport. */
export function listKeys(keys: Readonly<Record<string, ServerKey>>, table?: NamedKey): NamedKey[] {
  return Object.entries(keys).flatMap(([name, key]) => {
    const path = [...(table?.path ?? []), name];
    const named = { only: table?.only, since: table?.since, ...key, name: path.join('.') as KeyName, path };
    return [named, ...(key.kind === 'table' ? listKeys(key.keys, named) : [])];
  });
}
