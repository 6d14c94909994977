import { isDesktopEntry } from '../../../config/desktop-entries.ts';
import { pluginKeys } from '../../../contract/keys.ts';
import type { Problem } from '../../../contract/problem.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { containerRemedies } from './containers.ts';
import { httpRemedies } from './http.ts';
import { launchRemedies } from './launch.ts';
import { packageRemedies } from './packages.ts';
import { programRemedies } from './programs.ts';
import { protocolRemedies } from './protocol.ts';
import type { Fix } from './remedy.ts';
import { variableRemedies } from './variables.ts';

const REMEDIES = [
  ...launchRemedies,
  ...programRemedies,
  ...packageRemedies,
  ...containerRemedies,
  ...variableRemedies,
  ...protocolRemedies,
  ...httpRemedies,
];

/** A plugin decides how its server starts, and the user's config cannot change that. The desktop app undoes it. */
function canBeMade({ server }: CheckedServer, { changes, isGlobal, clears }: Fix): boolean {
  if (clears !== undefined) return true;
  const isAllowed = isGlobal || !server.plugin || changes.every(({ path: [key = ''] }) => key in pluginKeys);
  return changes.length > 0 && isAllowed && (isGlobal || !isDesktopEntry(server));
}

/** The fixes for a problem, the likeliest first. */
export function remediesFor(checked: CheckedServer, problem: Problem): (Fix & { readonly id: string })[] {
  return REMEDIES.filter(({ mends }) => mends.includes(problem.code)).flatMap(({ id, plan }) =>
    [plan(checked, problem) || []]
      .flat()
      .filter((fix) => canBeMade(checked, fix))
      .map((fix, index) => ({ ...fix, id: index === 0 ? id : `${id}-${index + 1}` })),
  );
}

/** The ids of the fixes that a kind of problem can get. */
export function fixIdsFor(code: Problem['code']): string[] {
  return [...new Set(REMEDIES.filter(({ mends }) => mends.includes(code)).map(({ id }) => id))];
}
