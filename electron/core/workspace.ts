import { resolve } from 'node:path';
import type { Judgement } from './codex/judge.ts';
import type { Codex } from './codex/program.ts';
import type { View } from './config/layers.ts';
import { type Config, loadConfig } from './config/load.ts';
import { sameBytes } from './config/source.ts';
import { watchFiles } from './config/watch.ts';
import type { Snapshot } from './contract/snapshot.ts';
import { defaultCodexHome, homeFolder } from './folders.ts';
import type { Host } from './host.ts';
import { lazy } from './lazy.ts';
import type { PreferenceStore } from './preferences.ts';
import type { Environment } from './servers/environment.ts';

/** The Codex set-up in view, kept current: its config, its environment, and what Codex itself makes of it. */
export type Workspace = {
  /** While it has problems, its servers are those that loaded last. */
  config(): Config;
  /** Where servers start. */
  folder(): string;
  /** What is known so far of the things that take time to find out. */
  known(): { codex: Snapshot['codex']; environment: Environment['source']; judged: boolean };
  environment(): Promise<Environment>;
  codex(): Promise<Codex | null>;
  /** Reads the files again, and says whether any had changed. */
  reload(): boolean;
  /** Asks Codex whether it loads the config. It knows of faults outside MCP, which Patchbay does not. */
  judge(): Promise<void>;
  close(): void;
};

function isSameConfig(a: Config, b: Config): boolean {
  const sameLayer = ({ file, bytes, problem }: Config['layers'][number], index: number): boolean => {
    const other = b.layers[index];
    return other?.file === file && sameBytes(bytes, other.bytes) && problem?.code === other.problem?.code;
  };
  return a.layers.length === b.layers.length && a.layers.every(sameLayer);
}

export function openWorkspace(host: Host, preferences: PreferenceStore, onChange: () => void): Workspace {
  const folder = (): string => host.project ?? homeFolder(host.env);
  const watcher = host.desktop && watchFiles(refresh);
  let loaded = loadConfig(view());
  let lastGood = loaded;
  let judgement: Judgement | undefined;
  let asked = 0;
  let codexState: Snapshot['codex'] = 'searching';
  let source: Environment['source'] = host.desktop ? 'login-shell' : 'process';

  function view(): View {
    const { codexHome, shellCodexHome } = preferences.get();
    const chosen = host.env.CODEX_HOME || codexHome || (host.desktop && shellCodexHome);
    return { codexHome: resolve(chosen || defaultCodexHome(host.env)) };
  }

  const environment = lazy(async (): Promise<Environment> => {
    if (!host.desktop) return { source: 'process', variables: host.env };
    const found = await (await import('./servers/environment.ts')).loginEnvironment(host.env);
    source = found.source;
    const shellCodexHome = found.variables.CODEX_HOME;
    if (!host.env.CODEX_HOME && source === 'login-shell' && shellCodexHome !== preferences.get().shellCodexHome) {
      preferences.update({ shellCodexHome });
      reload();
    }
    return found;
  });

  async function codex(): Promise<Codex | null> {
    const [{ variables }, { findCodex }] = await Promise.all([environment(), import('./codex/find.ts')]);
    const named = host.env.PATCHBAY_CODEX || preferences.get().codexProgram || variables.PATCHBAY_CODEX;
    const program = findCodex(named, variables);
    codexState = program ? 'found' : 'missing';
    return program ? { program, codexHome: loaded.view.codexHome, folder: folder(), env: variables } : null;
  }

  async function judge(): Promise<void> {
    const turn = ++asked;
    const [installed, { judgeConfig }] = await Promise.all([codex(), import('./codex/judge.ts')]);
    const answer: Judgement = installed ? await judgeConfig(installed) : { kind: 'no-answer' };
    if (turn !== asked && judgement) return;
    judgement = answer;
    onChange();
  }

  function reload(): boolean {
    const next = loadConfig(view());
    watcher?.follow(next.layers.map(({ file }) => file));
    if (isSameConfig(loaded, next)) return false;
    loaded = next;
    if (next.problems.length === 0 || next.view.codexHome !== lastGood.view.codexHome) lastGood = next;
    onChange();
    return true;
  }

  function refresh(): void {
    if (reload()) void judge();
  }

  watcher?.follow(loaded.layers.map(({ file }) => file));
  return {
    config() {
      if (loaded.problems.length > 0) return { ...loaded, servers: lastGood.servers };
      return judgement?.kind === 'rejects' ? { ...loaded, problems: [judgement.problem] } : loaded;
    },
    folder,
    known: () => ({ codex: codexState, environment: source, judged: judgement !== undefined }),
    environment,
    codex,
    reload,
    judge,
    close: () => watcher?.close(),
  };
}
