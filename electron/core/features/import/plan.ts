import type { Config } from '../../config/load.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import { planAdd } from '../definitions/plans.ts';
import type { Reviewed } from './review.ts';

export function planImport(config: Config, reviewed: readonly Reviewed[], scope?: Scope): Plan {
  const ready = reviewed.filter(({ status }) => status === 'ready');
  const rewrites = ready.flatMap(({ name, settings = {} }) => planAdd(config, name, settings, scope).rewrites);
  const edits = rewrites.flatMap((rewrite) => ('edits' in rewrite ? rewrite.edits : []));
  return {
    change: phrase('change.imported', { count: ready.length, server: ready[0]?.name ?? '' }),
    // They all go to one file, which is then spliced only once.
    rewrites: rewrites.slice(0, 1).map(({ file }) => ({ file, edits })),
  };
}
