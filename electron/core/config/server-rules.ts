import { isAbsolute } from 'node:path';
import { type ServerKey, type ServerSettings, serverKeys, serverShape } from '../contract/keys.ts';
import { type KeyPath, type Problem, problem } from '../contract/problem.ts';
import type { Server } from './server.ts';
import { type Fault, readShape } from './shapes.ts';
import { isTable, type TomlValue } from './toml/values.ts';

const keyEntries = Object.entries<ServerKey>(serverKeys);

type Violation = [path: KeyPath, problem: Problem];

function* transportViolations(server: string, settings: ServerSettings): Generator<Violation> {
  const isStdio = 'command' in settings;
  if (isStdio === 'url' in settings) {
    yield isStdio ? [['url'], problem('both-transports', { server })] : [[], problem('no-transport', { server })];
    return;
  }
  for (const [key, { only }] of keyEntries) {
    if (only !== (isStdio ? 'streamable_http' : 'stdio') || !(key in settings)) continue;
    if (key === 'http_headers_helper_env_vars' && settings[key]?.length === 0) continue;
    yield [[key], problem(isStdio ? 'key-of-http' : 'key-of-stdio', { key, server })];
  }
}

function* httpViolations(settings: ServerSettings): Generator<Violation> {
  const { oauth = {}, auth, http_headers_helper: helper, environment_id = 'local' } = settings;
  const needs = (path: KeyPath, other: string): Violation => [
    path,
    problem('key-needs', { key: path.join('.'), other }),
  ];

  if (oauth.client_secret && !oauth.client_id?.trim()) yield needs(['oauth', 'client_secret'], 'oauth.client_id');
  for (const key of ['authorization_server_issuer', 'token_endpoint_auth_method']) {
    if (key in oauth && auth !== 'ema_auth') yield needs(['oauth', key], 'auth = "ema_auth"');
  }
  if (oauth.token_endpoint_auth_method && !oauth.client_secret) {
    yield needs(['oauth', 'token_endpoint_auth_method'], 'oauth.client_secret');
  }
  if (helper && environment_id !== 'local') yield needs(['http_headers_helper'], 'environment_id = "local"');
  if (settings.http_headers_helper_env_vars?.length && !isAbsolute(helper ?? '')) {
    yield [['http_headers_helper_env_vars'], problem('helper-not-absolute')];
  }
  for (const name of settings.http_headers_helper_env_vars?.filter((variable) => !/^[^=\0]+$/.test(variable)) ?? []) {
    yield [['http_headers_helper_env_vars'], problem('bad-variable-name', { name: name.replace(/=.*/s, '=') })];
  }
}

/** Parsed tables never change, and an edit or another view leaves most of them the same objects. */
const accepted = new WeakMap<object, Server['settings']>();

/** A server's settings, if Codex accepts them. Otherwise the reasons are added to `faults`. */
export function readServer(name: string, value: TomlValue, faults: Fault[]): Server['settings'] | undefined {
  if (isTable(value) && accepted.has(value)) return accepted.get(value);
  const path = ['mcp_servers', name];
  const before = faults.length;
  const settings = readShape(value, serverShape, path, faults);
  if (!settings || !isTable(value)) return undefined;
  for (const [key, cause] of [
    ...transportViolations(name, settings),
    ...(settings.url ? httpViolations(settings) : []),
  ]) {
    faults.push({ path: [...path, ...key], problem: cause });
  }
  if (faults.length === before) accepted.set(value, settings as Server['settings']);
  return accepted.get(value);
}
