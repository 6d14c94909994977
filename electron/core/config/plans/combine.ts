import type { Change } from '../../contract/outcome.ts';
import type { KeyPath, Problem } from '../../contract/problem.ts';
import { lazy } from '../../system/lazy.ts';
import { pathOf } from '../entries.ts';
import type { Layer } from '../layers.ts';
import type { Config } from '../load.ts';
import type { Server } from '../server.ts';
import { printSection, readDocument, type Section } from '../toml/document.ts';
import type { Edit } from '../toml/edit.ts';
import { isWithin } from '../toml/places.ts';
import { type TomlTable, valueAt, withValue } from '../toml/values.ts';
import type { Plan } from '../writing/plan.ts';

/** An edit of one server's switches or approvals. */
export type Step = { readonly server: Server; plan(config: Config): Plan };

/** A layer, the edits that are planned for it, and each server's or plugin's table as these leave it. */
type Sheet = {
  readonly layer: Layer;
  sections(): readonly Section[];
  readonly tables: Map<string, TomlTable>;
  readonly edits: Edit[];
};

/** The layer as if it spoke of `owner` alone. A planner copies its table and searches its text, once per server. */
function narrowed({ layer, sections, tables }: Sheet, owner: KeyPath): Layer {
  const own = valueAt(layer.table, owner);
  return {
    ...layer,
    table: tables.get(owner.join('.')) ?? (own === undefined ? {} : withValue({}, owner, own)),
    get text() {
      const related = sections().filter(({ path }) => isWithin(path, owner) || isWithin(owner, path));
      return related.map(printSection).join('');
    },
  };
}

/**
 * Makes one plan of many, with one rewrite per file. Each step sees the tables as the earlier ones left them:
 * a step that empties a table removes it, which must not take along what another has put there.
 */
export function combine(base: Config, change: Change, steps: readonly Step[]): Plan {
  const sheets = base.layers.map(
    (layer): Sheet => ({
      layer,
      sections: lazy(() => readDocument(layer.text).sections),
      tables: new Map(),
      edits: [],
    }),
  );
  const plans = steps.map((step) => {
    const owner = pathOf(step.server).slice(0, 2);
    const plan = step.plan({ ...base, layers: sheets.map((sheet) => narrowed(sheet, owner)) });
    for (const rewrite of plan.rewrites) {
      const sheet = sheets.find(({ layer }) => layer.file === rewrite.file);
      if (!sheet || !('edits' in rewrite)) continue;
      const table = rewrite.edits.reduce(
        (before, edit) => withValue(before, edit.path, edit.op === 'set' ? edit.value : undefined),
        narrowed(sheet, owner).table,
      );
      sheet.tables.set(owner.join('.'), table);
      sheet.edits.push(...rewrite.edits);
    }
    return plan;
  });
  return {
    change,
    rewrites: sheets.flatMap(({ layer: { file }, edits }) => (edits.length > 0 ? { file, edits } : [])),
    isContained: plans.every(({ isContained }) => isContained),
    obstacle: (result) =>
      plans.reduce<Problem | undefined>((found, plan) => found ?? plan.obstacle?.(result), undefined),
  };
}
