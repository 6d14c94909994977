import type { Snapshot } from '../../contract/snapshot.ts';
import type { Environment, Variables } from '../../system/environment.ts';
import { lazy } from '../../system/lazy.ts';
import type { PreferenceStore } from '../preferences.ts';

/** Which program Codex is, and which variables it starts with. Both take time to find out. */
export type Installation = {
  environment(): Promise<Environment>;
  program(): Promise<string | null>;
  /** What has been found out so far. */
  known(): { readonly codex: Snapshot['codex']; readonly environment: Environment['source'] };
};

type Options = {
  readonly env: Variables;
  readonly preferences: PreferenceStore;
  /** Where the variables come from. An app that is started from a dock lacks the login shell's. */
  readonly source: Environment['source'];
  onShellCodexHome(): void;
};

export function openInstallation({ env, preferences, source: wanted, onShellCodexHome }: Options): Installation {
  const known: { codex: Snapshot['codex']; environment: Environment['source'] } = {
    codex: 'searching',
    environment: wanted,
  };

  const environment = lazy(async (): Promise<Environment> => {
    if (wanted === 'process') return { source: 'process', variables: env };
    const found = await (await import('../../system/environment.ts')).loginEnvironment(env);
    known.environment = found.source;
    const shellCodexHome = found.variables.CODEX_HOME;
    if (!env.CODEX_HOME && found.source === 'login-shell' && shellCodexHome !== preferences.get().shellCodexHome) {
      await preferences.update(() => ({ shellCodexHome }));
      onShellCodexHome();
    }
    return found;
  });

  async function program(): Promise<string | null> {
    const [{ variables }, { findCodex }] = await Promise.all([environment(), import('../../codex/find.ts')]);
    const found = findCodex(
      env.PATCHBAY_CODEX || preferences.get().codexProgram || variables.PATCHBAY_CODEX,
      variables,
    );
    known.codex = found ? 'found' : 'missing';
    return found || null;
  }

  return { environment, program, known: () => known };
}
