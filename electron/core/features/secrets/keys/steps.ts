import { entriesOf } from '../../../config/entries.ts';
import { headersHelper, lookupOf } from '../../../config/keychain-folder.ts';
import type { Layer } from '../../../config/layers.ts';
import { isWritable } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { serverNamed } from '../../../config/lookup.ts';
import {
  type Assignment,
  destinationOf,
  layerFor,
  listValue,
  planAssignments,
} from '../../../config/plans/destination.ts';
import { namesPassed, type Server } from '../../../config/server.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { type KeychainLookup, markerOf, nameOf } from '../../../config/wrappers/keychain.ts';
import { edited, rewrapped, withoutLookup, withoutVariable } from '../../../config/wrappers/rewrap.ts';
import { draftEdit } from '../../../config/writing/draft.ts';
import type { KeychainChange, Plan, Rewrite } from '../../../config/writing/plan.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type KeyPath, refuse } from '../../../contract/problem.ts';
import { BUS_VARIABLE, isSecurity } from '../../../system/keychain-tool.ts';
import { spanOf, withoutSpan, withSpan } from './arguments.ts';
import type { Use } from './uses.ts';

/** An edit that is planned step by step, each step on the config as those before it would leave it. */
export class Steps {
  config: Config;
  #plan: Plan;
  readonly #base: Config;

  constructor(config: Config, plan: Plan) {
    this.#base = config;
    this.#plan = plan;
    this.config = plan.rewrites.length > 0 ? this.#result() : config;
  }

  get plan(): Plan {
    return this.#plan;
  }

  #result(): Config {
    return draftEdit(this.#base.view, [], () => ({ ...this.#plan, isContained: true }), this.#base).result;
  }

  /** The server as it is by now. */
  current({ name }: Server): Server {
    return serverNamed(this.config, name);
  }

  rewrite(...rewrites: Rewrite[]): void {
    this.#plan = { ...this.#plan, isContained: false, rewrites: [...this.#plan.rewrites, ...rewrites] };
    this.config = this.#result();
  }

  changeKeychain({ tool, stored = [], deleted = [], helpers = [], secrets = [] }: KeychainChange): void {
    const before = this.#plan.keychain;
    const keychain = {
      tool,
      stored: [...(before?.stored ?? []), ...stored],
      deleted: [...(before?.deleted ?? []), ...deleted],
      secrets: [...(before?.secrets ?? []), ...secrets],
      helpers: [...(before?.helpers ?? []), ...helpers],
    };
    this.#plan = { ...this.#plan, keychain };
  }

  /** Sets keys of a server in the file that decides them. */
  assign(server: Server, ...assignments: Assignment[]): void {
    const paths = assignments.map(([path]) => path);
    const destination = destinationOf(this.config, this.current(server), 'effective', paths);
    this.rewrite(...planAssignments(destination, this.#plan.change, assignments).rewrites);
  }

  /** Removes a key of a server from every file in view, so that no lower file's value comes to light. */
  unset(server: Server, path: KeyPath): void {
    const setters = entriesOf(this.config, server).filter(({ table }) => valueAt(table, path) !== undefined);
    for (const { layer } of setters) {
      if (!isWritable(layer)) refuse('key-not-yours', layer);
      const destination = {
        ...destinationOf(this.config, this.current(server), 'user', []),
        layer: this.#layer(layer.file),
      };
      this.rewrite(...planAssignments(destination, this.#plan.change, [[path, undefined]]).rewrites);
    }
  }

  #layer(file: string): Layer {
    return this.config.layers.find((layer) => layer.file === file) ?? layerFor(this.config, 'user');
  }
}

/** The user's file with a STDIO server fetching just these keys. With none, all that the lookup added goes again. */
function withLookup(layer: Layer, server: Server, { tool, keys }: KeychainLookup): Layer {
  if (keys.length === 0) return withoutLookup(layer, server.name);
  const path = ['mcp_servers', server.name, 'env_vars'];
  const list = valueAt(layer.table, path);
  const { added } = server.wrappers?.keychain ?? {};
  const hasBus = namesPassed(server).includes(BUS_VARIABLE) || server.settings.env?.[BUS_VARIABLE] !== undefined;
  if (hasBus || isSecurity(tool)) return rewrapped(layer, server.name, { keychain: { tool, keys, added } });
  const passing = edited(layer, [{ op: 'set', path, value: [...withoutVariable(list, BUS_VARIABLE), BUS_VARIABLE] }]);
  return rewrapped(passing, server.name, { keychain: { tool, keys, added: list === undefined ? 'env_vars' : 'bus' } });
}

/** Has the server take just these keys from the keychain. */
export function fetchKeys(steps: Steps, server: Server, lookup: KeychainLookup): void {
  if (server.settings.url === undefined) {
    const { file, bytes } = withLookup(layerFor(steps.config, 'user'), steps.current(server), lookup);
    steps.rewrite({ file, bytes });
    return;
  }
  const helper = lookup.keys.length > 0 ? headersHelper(steps.config.view.codexHome, lookup) : undefined;
  if (helper) steps.changeKeychain({ tool: lookup.tool, helpers: [helper] });
  steps.assign(
    server,
    [['http_headers_helper'], helper?.command],
    [['http_headers_helper_env_vars'], helper && !isSecurity(lookup.tool) ? [BUS_VARIABLE] : undefined],
  );
}

/** What the server fetches by now. A helper that this edit has planned is not on the disk yet. */
export function lookupSoFar(steps: Steps, server: Server): KeychainLookup | undefined {
  const now = steps.current(server);
  const planned = steps.plan.keychain?.helpers?.find(({ command }) => command === now.settings.http_headers_helper);
  return planned?.lookup ?? lookupOf(steps.config.view.codexHome, now);
}

/** Puts other text in place of a key in `args`, or with none takes the key out. */
export function respellArgument(steps: Steps, use: Use, text?: string): void {
  const { args = [] } = steps.current(use.server).settings;
  const span = use.store === 'config' ? use.span : spanOf(args, markerOf(String(use.path[1])));
  if (span)
    steps.assign(use.server, [['args'], text === undefined ? withoutSpan(args, span) : withSpan(args, span, text)]);
}

/** Has the server no longer get the key in this way. A key in `args` keeps its place there. */
export function detach(steps: Steps, use: Use): void {
  const { server, path } = use;
  const [key, name = ''] = path;
  if (use.store === 'keychain') {
    const { keys = [] } = lookupSoFar(steps, server) ?? {};
    fetchKeys(steps, server, { tool: use.tool, keys: keys.filter(({ target }) => nameOf(target) !== name) });
  } else if (use.store === 'config') {
    if (key === 'url' || key === 'command') refuse('key-is-part', { key: spellPath(path) });
    if (key !== 'args') steps.unset(server, use.typedInto ?? path);
  } else if (key === 'http_headers') {
    steps.unset(server, use.isBearer ? ['bearer_token_env_var'] : ['env_http_headers', name]);
  } else {
    const destination = destinationOf(steps.config, steps.current(server), 'effective', [['env_vars']]);
    const rest = withoutVariable(destination.seen.env_vars, use.variable);
    steps.assign(server, [['env_vars'], rest.length > 0 ? rest : listValue(destination, 'env_vars', [])]);
  }
}
