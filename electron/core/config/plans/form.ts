import type { Scope, SettingChange } from '../../contract/commands/inputs.ts';
import { describeProblem } from '../../contract/describe.ts';
import { ProblemError, problem } from '../../contract/problem.ts';
import type { Layer } from '../layers.ts';
import type { Config } from '../load.ts';
import type { Server } from '../server.ts';
import { withValue } from '../toml/values.ts';
import { validate } from '../validate.ts';
import type { Plan } from '../writing/plan.ts';
import { destinationOf } from './destination.ts';
import { planSettings } from './settings.ts';

/** Several changes as one edit, in which each goes to the layer that it would go to by itself. */
export function planForm(
  config: Config,
  server: Server | undefined,
  changes: readonly SettingChange[],
  scope?: Scope,
): Plan {
  const plans = config.layers
    .map((layer) => changes.filter(({ path }) => destinationOf(config, server, scope, [path]).layer === layer))
    .filter((own) => own.length > 0)
    .map((own) => planSettings(config, server, own, scope));
  if (plans.length === 1 && plans[0]) return plans[0];
  return {
    change: planSettings(config, server, changes, scope).change,
    rewrites: plans.flatMap(({ rewrites }) => rewrites),
    obstacle: (result) => plans.map((plan) => plan.obstacle?.(result)).find(Boolean),
  };
}

function afterPlan(layer: Layer, { rewrites }: Plan): Layer {
  const table = rewrites
    .flatMap((rewrite) => (rewrite.file === layer.file && 'edits' in rewrite ? rewrite.edits : []))
    .reduce((result, edit) => withValue(result, edit.path, edit.op === 'set' ? edit.value : undefined), layer.table);
  return { ...layer, table };
}

/** Refuses values that Codex would reject with the key at fault, so that a form can put the reason by its field. */
export function refuseAtKey(config: Config, plan: Plan): void {
  if (config.problems.length > 0) return;
  const [cause] = validate({ ...config, layers: config.layers.map((layer) => afterPlan(layer, plan)) }).problems;
  if (!cause?.place) return;
  const { file, path } = cause.place;
  throw new ProblemError({
    ...problem('would-break-codex', { reason: describeProblem(cause) }),
    place: { file, path },
  });
}
