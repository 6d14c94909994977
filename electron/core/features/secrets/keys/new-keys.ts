import { possibleSecrets } from '../../../config/literal-secrets.ts';
import type { Keeping } from '../../../runtime/editing/editor.ts';
import { newSecretsOf } from '../../../runtime/editing/new-secrets.ts';
import type { Workspace } from '../../../runtime/workspace/workspace.ts';
import { planKeeping } from './plans.ts';
import { keychainAccess } from './to-keychain.ts';
import { usesIn } from './uses.ts';

export async function keepingInKeychain(workspace: Workspace): Promise<Keeping> {
  const access = await keychainAccess(workspace);
  return (draft, known) => {
    const fresh = newSecretsOf(draft);
    const carried = usesIn(draft.result, possibleSecrets).flatMap((use) => {
      if (use.store !== 'config') return [];
      const isFresh = fresh.some(
        ({ server, path, secrets }) =>
          server === use.server.name && path[0] === use.path[0] && secrets.some((secret) => use.value.includes(secret)),
      );
      return isFresh ? { use, value: use.value } : [];
    });
    return carried.length > 0
      ? planKeeping({ config: draft.base, stacks: known(), access }, draft.plan, carried)
      : draft.plan;
  };
}
