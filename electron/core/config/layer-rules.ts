import { type KeyPath, problem } from '../contract/problem.ts';
import { type Layer, layerAt, mergeLayers, type Stack } from './layers.ts';
import type { Server } from './server.ts';
import type { Fault } from './shapes.ts';
import { sameValue, type TomlTable, valueAt } from './toml/values.ts';

const HELPER_VARIABLES = 'http_headers_helper_env_vars';
const ENTERPRISE_KEYS = [
  ...['url', 'bearer_token_env_var', 'http_headers', 'env_http_headers', 'http_headers_helper', HELPER_VARIABLES],
  ...['auth', 'oauth', 'oauth_resource', 'scopes'],
];

/** Enterprise sign-in must be spelled out, whole, in one layer that is not a project's. */
function breaksEnterpriseRule(layers: readonly Layer[], merged: TomlTable, path: KeyPath): boolean {
  const trusted = layers.filter(({ kind }) => kind !== 'project');
  const isEnterprise = (table: TomlTable): boolean => valueAt(table, [...path, 'auth']) === 'ema_auth';
  if (!isEnterprise(merged) && !isEnterprise(mergeLayers(trusted))) return false;
  return !trusted.some(({ table }) =>
    ENTERPRISE_KEYS.every((key) => sameValue(valueAt(table, [...path, key]), valueAt(merged, [...path, key]))),
  );
}

/** Applies what Codex asks of the layers behind an HTTP server, beyond its merged settings being valid. */
export function underLayerRules(
  settings: Server['settings'],
  name: string,
  { layers }: Stack,
  merged: TomlTable,
  faults: Fault[],
): Server['settings'] {
  if (settings.url === undefined) return settings;
  const path = ['mcp_servers', name];
  if (breaksEnterpriseRule(layers, merged, path))
    faults.push({ path, problem: problem('enterprise-split', { server: name }) });
  if (!settings[HELPER_VARIABLES]?.length) return settings;

  const granting = layerAt(layers, [...path, HELPER_VARIABLES]);
  const sources = ['url', 'http_headers_helper'].map((key) => layers.indexOf(layerAt(layers, [...path, key])));
  if (granting.kind === 'project' || Math.min(...sources) < layers.indexOf(granting)) {
    faults.push({ path: [...path, HELPER_VARIABLES], problem: problem('helper-variables-misplaced') });
  }
  // The variables were meant for one address and one helper. A layer that changes either does not inherit them.
  return Math.max(...sources) > layers.indexOf(granting) ? { ...settings, [HELPER_VARIABLES]: [] } : settings;
}
