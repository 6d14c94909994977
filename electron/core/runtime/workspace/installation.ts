import type { Codex } from '../../codex/program.ts';
import type { CodexCopy } from '../../contract/reports.ts';
import type { Snapshot } from '../../contract/snapshot.ts';
import type { Environment, Variables } from '../../system/environment.ts';
import { lazy } from '../../system/lazy.ts';
import type { PreferenceStore } from '../preferences.ts';

type Known = { codex: Snapshot['codex']; codexVersion?: string; environment: Environment['source'] };

/** Which program Codex is, and which variables it starts with. Both take time to find out. */
export type Installation = {
  environment(): Promise<Environment>;
  find(): Promise<Pick<Codex, 'program' | 'version'> | null>;
  copies(): Promise<CodexCopy[]>;
  /** What has been found out so far. */
  known(): Readonly<Known>;
};

type Options = {
  readonly env: Variables;
  readonly dataFolder: string;
  readonly preferences: PreferenceStore;
  /** Where the variables come from. An app that is started from a dock lacks the login shell's. */
  readonly source: Environment['source'];
  onShellCodexHome(): void;
};

export function openInstallation(options: Options): Installation {
  const { env, dataFolder, preferences, source: wanted, onShellCodexHome } = options;
  const known: Known = { codex: 'searching', environment: wanted };
  const versionReader = lazy(async () => (await import('../../codex/version.ts')).createVersionReader(dataFolder));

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

  async function find(): ReturnType<Installation['find']> {
    const [{ variables }, { findCodex }] = await Promise.all([environment(), import('../../codex/find.ts')]);
    const program = findCodex(
      env.PATCHBAY_CODEX || preferences.get().codexProgram || variables.PATCHBAY_CODEX,
      variables,
    );
    const version = program ? await (await versionReader())(program, variables) : undefined;
    known.codex = program ? 'found' : 'missing';
    known.codexVersion = version;
    return program ? { program, version } : null;
  }

  async function copies(): Promise<CodexCopy[]> {
    const [{ variables }, { findCopies }] = await Promise.all([environment(), import('../../codex/find.ts')]);
    const versionOf = await versionReader();
    const asked = findCopies(variables).map(async (copy) => {
      const version = await versionOf(copy.program, variables);
      return version ? [{ ...copy, version }] : [];
    });
    return (await Promise.all(asked)).flat();
  }

  return { environment, find, copies, known: () => known };
}
