import { isTable, type TomlTable, type TomlValue, valueAt } from '../../config/toml/values.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { bundledModels, defaultModelName, type Model, modelNamed } from './models.ts';

type Trust = 'trusted' | 'untrusted' | undefined;

/** What decides, outside a server's own settings, how the model meets its tools. */
export type Policy = {
  readonly model: string;
  /** Whether the model calls tools from a script, which Codex's keys call code mode. */
  readonly scripts: 'always' | 'optionally' | 'never';
  /** Whether the model can look definitions up, so that they need not be sent up front. */
  readonly defers: boolean;
  readonly approval: 'untrusted' | 'on-request' | 'granular' | 'never';
  /** Who is asked: the user, or another model in the user's place. */
  readonly reviewer: 'user' | 'model';
  /** A permission profile of the user's own is `custom`, unless it can write everywhere. */
  readonly sandbox: 'read-only' | 'workspace-write' | 'danger-full-access' | 'custom';
  readonly modelLimit: Model['truncation_policy'];
  /** `tool_output_token_limit`. */
  readonly globalLimit: number | null;
};

/**
 * How a server's definitions reach the model: looked up from a script, listed up front in the script tool's
 * description, found through tool search, sent up front as tools of their own, or not at all.
 */
export type Route = 'script' | 'script-up-front' | 'search' | 'up-front' | 'hidden';

const SANDBOXES = [
  { sandbox: 'read-only', profile: ':read-only' },
  { sandbox: 'workspace-write', profile: ':workspace' },
  { sandbox: 'danger-full-access', profile: ':danger-full-access' },
] as const;

function isFeatureOn(merged: TomlTable, name: string): boolean {
  const feature = valueAt(merged, ['features', name]);
  return (isTable(feature) ? feature.enabled : feature) === true;
}

/** The model's own entry wins. Codex's feature flags count only where that entry says nothing. */
function scriptsOf(merged: TomlTable, { tool_mode }: Model): Policy['scripts'] {
  const mode = tool_mode ?? ['code_mode_only', 'code_mode'].find((name) => isFeatureOn(merged, name));
  if (mode === 'code_mode_only') return 'always';
  return mode === 'code_mode' ? 'optionally' : 'never';
}

function approvalOf({ approval_policy }: TomlTable, trust: Trust): Policy['approval'] {
  if (isTable(approval_policy)) return 'granular';
  if (approval_policy === 'never') return 'never';
  return approval_policy === undefined && trust === 'untrusted' ? 'untrusted' : 'on-request';
}

/** A profile's file system rules, over those of the profiles that it extends. */
function rulesOf(merged: TomlTable, profile: TomlValue | undefined, visited: readonly string[] = []): TomlTable {
  if (typeof profile !== 'string' || visited.includes(profile)) return {};
  const own = valueAt(merged, ['permissions', profile, 'filesystem']);
  const parent = valueAt(merged, ['permissions', profile, 'extends']);
  return { ...rulesOf(merged, parent, [...visited, profile]), ...(isTable(own) && own) };
}

function sandboxOf(merged: TomlTable, trust: Trust): Policy['sandbox'] {
  const { default_permissions, sandbox_mode } = merged;
  if (default_permissions === undefined) {
    const chosen = SANDBOXES.find(({ sandbox }) => sandbox === sandbox_mode);
    return chosen?.sandbox ?? (trust ? 'workspace-write' : 'read-only');
  }
  const rules = rulesOf(merged, default_permissions);
  const writesEverywhere = rules[':root'] === 'write' && Object.values(rules).every((access) => access === 'write');
  const builtIn = SANDBOXES.find(({ profile }) => profile === default_permissions);
  return builtIn?.sandbox ?? (writesEverywhere ? 'danger-full-access' : 'custom');
}

/** `models` come from the file that `model_catalog_json` names, which replaces the bundled ones. */
export function policyOf(merged: TomlTable, trust: Trust, models: readonly Model[] = bundledModels): Policy {
  const model = modelNamed(typeof merged.model === 'string' ? merged.model : defaultModelName(models), models);
  const { tool_output_token_limit: limit, approvals_reviewer: reviewer = 'user' } = merged;
  return {
    model: model.slug,
    scripts: scriptsOf(merged, model),
    defers: model.supports_search_tool ?? false,
    approval: approvalOf(merged, trust),
    reviewer: reviewer === 'user' ? 'user' : 'model',
    sandbox: sandboxOf(merged, trust),
    modelLimit: model.truncation_policy,
    globalLimit: typeof limit === 'bigint' || typeof limit === 'number' ? Number(limit) : null,
  };
}

/** Whether a script can call the server's tools. */
export function isScriptable({ omit_tools_from }: ServerSettings, { scripts }: Policy): boolean {
  return scripts !== 'never' && !omit_tools_from?.includes('code_mode');
}

export function routeOf(settings: ServerSettings, policy: Policy): Route {
  const omitted = settings.omit_tools_from ?? [];
  const isDeferred = policy.defers && !omitted.includes('deferred');
  if (policy.scripts === 'always') {
    // Such a model has no tool search, so what a script cannot reach cannot be deferred.
    if (isScriptable(settings, policy)) return isDeferred ? 'script' : 'script-up-front';
  } else if (isDeferred) return 'search';
  return omitted.includes('direct') ? 'hidden' : 'up-front';
}
