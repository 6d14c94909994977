import { toJson } from '../../config/json.ts';
import type { Config } from '../../config/load.ts';
import { variablesRead } from '../../config/server.ts';
import { valueAt } from '../../config/toml/values.ts';
import { withOwnWords } from '../../config/wrappers/nesting.ts';
import { draftEdit } from '../../config/writing/draft.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import type { Note } from '../../contract/import.ts';
import { phrase } from '../../contract/messages/index.ts';
import { ProblemError } from '../../contract/problem.ts';
import type { Keeping } from '../../runtime/editing/editor.ts';
import type { Variables } from '../../system/environment.ts';
import { BUS_VARIABLE } from '../../system/keychain-tool.ts';
import { withoutSecrets } from '../secrets/without-secrets.ts';
import { objectOr } from './offer.ts';
import { planImport } from './plan.ts';
import type { Reviewed } from './review.ts';

type Destination = { readonly scope?: Scope; readonly inherited: Variables; readonly keep?: Keeping };

function moved(base: Config, reviewed: readonly Reviewed[], { scope, inherited, keep }: Destination): Reviewed[] {
  const view = scope === 'project' ? { ...base.view, asIfTrusted: true } : base.view;
  const asked = draftEdit(view, [], (config) => planImport(config, reviewed, scope));
  const plain = keep ? draftEdit(view, [], (_, known) => keep(asked, known)) : asked;
  const { plan, result } = draftEdit(
    view,
    [],
    (_, known) => withoutSecrets(plain, 'dotenv', known, inherited) ?? plain.plan,
  );
  const warnings = plan.notes?.(result) ?? [];
  return reviewed.map((one) => {
    if (one.status !== 'ready') return one;
    const settings = objectOr(
      toJson(withOwnWords(Object(valueAt(result.merged, ['mcp_servers', one.name])), ['keychain'])),
    );
    const fetched = plan.keychain?.stored?.filter(({ server }) => server === one.name).map(({ name }) => name) ?? [];
    const before = variablesRead(one.settings ?? {});
    const variables = variablesRead(settings).filter((name) => !before.includes(name) && name !== BUS_VARIABLE);
    const stuck = warnings.filter(({ params }) => params.server === one.name);
    const isOverlooked = stuck.length === 0 && one.secrets.some((secret) => JSON.stringify(settings).includes(secret));
    const notes = [
      ...(fetched.length > 0 ? [phrase('import.note.keychain', { names: fetched.join(', ') })] : []),
      ...(variables.length > 0 ? [phrase('import.note.dotenv', { variables: variables.join(', ') })] : []),
      ...stuck.map(({ code, params }) => ({ key: code, params })),
      ...(isOverlooked ? [phrase('import.note.secret-stays')] : []),
    ];
    return { ...one, settings, notes: [...one.notes, ...notes.map((note): Note => ({ kind: 'secrets', ...note }))] };
  });
}

/** The candidates as they are written when their secrets go to `.env`, or with `keep` to the keychain. */
export function withSecretsMoved(config: Config, reviewed: Reviewed[], destination: Destination): Reviewed[] {
  if (!reviewed.some(({ status, holdsSecret }) => status === 'ready' && holdsSecret)) return reviewed;
  try {
    return moved(config, reviewed, destination);
  } catch (error) {
    // The edit is refused for the same reason, and until then the user must be able to change the answers.
    if (error instanceof ProblemError) return reviewed;
    throw error;
  }
}
