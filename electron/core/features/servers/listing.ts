import { type Server, startupTimeoutSec } from '../../config/server.ts';
import { targetOf } from '../../config/target.ts';
import { wrap } from '../../config/wrappers/nesting.ts';
import type { ListedServer } from '../../contract/reports.ts';
import { maskSettings } from '../../system/masking.ts';

function transportOf(settings: Server['settings'], { wrappers }: Server): ListedServer['transport'] {
  if (settings.url === undefined) {
    const { command, args = [], env = null, env_vars = [], cwd = null } = wrap(settings, wrappers);
    return { type: 'stdio', command, args, env, env_vars, cwd };
  }
  return {
    type: 'streamable_http',
    url: settings.url,
    bearer_token_env_var: settings.bearer_token_env_var ?? null,
    http_headers: settings.http_headers ?? null,
    env_http_headers: settings.env_http_headers ?? null,
    http_headers_helper_env_vars: settings.http_headers_helper_env_vars ?? [],
    http_headers_helper: settings.http_headers_helper ? '<redacted>' : null,
  };
}

export function listServer(server: Server, showSecrets: boolean): ListedServer {
  const settings = showSecrets ? server.settings : maskSettings(server.settings);
  return {
    name: server.name,
    enabled: server.enabled,
    disabled_reason: server.blockedBy ? `requirements (${server.blockedBy})` : null,
    transport: transportOf(settings, server),
    startup_timeout_sec: startupTimeoutSec(settings) ?? null,
    tool_timeout_sec: settings.tool_timeout_sec ?? null,
    enabled_tools: settings.enabled_tools ?? null,
    disabled_tools: settings.disabled_tools ?? null,
    required: settings.required ?? false,
    layer: server.layer,
    plugin: server.plugin ?? null,
    shared: server.shared ?? false,
    instant: server.instant ?? false,
    target: targetOf(settings),
  };
}
