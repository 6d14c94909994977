import { entriesOf } from '../../config/entries.ts';
import { mergeLayers } from '../../config/layers.ts';
import { type Config, loadConfig } from '../../config/load.ts';
import { nestedProjects } from '../../config/nested-projects.ts';
import { type Server, variablesRead } from '../../config/server.ts';
import { targetOf } from '../../config/target.ts';
import { type TomlTable, valueAt } from '../../config/toml/values.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { isSecretName, MASK } from '../../contract/mask.ts';
import type { TrustReview } from '../../contract/reports.ts';
import { maskSettings } from '../../system/masking.ts';
import { trustKeys } from './trust.ts';

/** The keys that decide which code runs, or who is talked to. A variable such as `PATH` can swap the program too. */
const STEERING_KEYS = ['command', 'args', 'cwd', 'env', 'url', 'http_headers_helper'];

/** The names of the user's variables, headers and other secrets that the server keeps under the project's settings. */
function inherited({ settings: own }: Server, { settings }: Server): string[] {
  const kept = (key: 'env' | 'http_headers'): string[] =>
    Object.keys(own[key] ?? {}).filter((name) => own[key]?.[name] === settings[key]?.[name]);
  const same = (key: 'args' | 'oauth' | 'http_headers_helper'): string[] =>
    own[key] && JSON.stringify(own[key]) === JSON.stringify(settings[key]) ? [key] : [];
  const stillRead = variablesRead(own).filter((name) => variablesRead(settings).includes(name));
  return [
    ...stillRead,
    ...kept('env'),
    ...kept('http_headers'),
    ...same('args'),
    ...same('oauth'),
    ...same('http_headers_helper'),
  ];
}

/** A mask could hide what a project would run, so what the project itself wrote is shown as it is. */
function asShown(settings: ServerSettings, theirs: TomlTable): ServerSettings {
  const shown = Object.entries(settings).filter(([key]) => key in theirs && STEERING_KEYS.includes(key));
  const env = Object.entries(settings.env ?? {}).map(([name, value]) => [
    name,
    valueAt(theirs, ['env', name]) === undefined || isSecretName(name) ? MASK : value,
  ]);
  return { ...maskSettings(settings), ...Object.fromEntries(shown), env: Object.fromEntries(env) };
}

function serversOf(trusted: Config, without: Config): TrustReview['servers'] {
  return trusted.servers.flatMap((server) => {
    const theirs = mergeLayers(entriesOf(trusted, server).filter(({ layer }) => layer.kind === 'project'));
    const keys = Object.keys(theirs);
    const own = without.servers.find(({ name }) => name === server.name);
    if (own && keys.length === 0) return [];
    const settings = asShown(server.settings, theirs);
    const isRedirected = own && keys.some((key) => STEERING_KEYS.includes(key));
    return {
      name: server.name,
      enabled: server.enabled,
      target: targetOf(settings),
      cwd: settings.cwd ?? null,
      helper: settings.http_headers_helper ?? null,
      readsVariables: variablesRead(settings),
      setsVariables: Object.entries(settings.env ?? {}).map(([name, value]) => `${name}=${value}`),
      keys,
      redirect: isRedirected ? { from: targetOf(maskSettings(own.settings)), inherits: inherited(own, server) } : null,
    };
  });
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Trust covers the whole project, so the review also looks into its other folders that have a config. */
export function reviewTrust(config: Config): TrustReview {
  const folders = trustKeys(config);
  const { view } = config;
  const without = loadConfig({ ...view, project: undefined });
  const nested = nestedProjects(folders);
  const views = [view.project, ...nested.folders].map((project) => loadConfig({ ...view, project, asIfTrusted: true }));
  const files = views.flatMap(({ layers }) => layers.filter(({ kind, bytes }) => kind === 'project' && bytes));
  return {
    folders,
    files: distinct(files.map(({ file }) => file)),
    problems: distinct(views.flatMap(({ problems }) => problems)),
    unsearched: nested.unfinished,
    otherKeys: Object.keys(mergeLayers(files)).filter((key) => key !== 'mcp_servers'),
    servers: distinct(views.flatMap((trusted) => serversOf(trusted, without))),
  };
}
