import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { controlSocket } from '../../codex/daemon.ts';
import type { Judgement } from '../../codex/judge.ts';
import type { Codex } from '../../codex/program.ts';
import type { View } from '../../config/layers.ts';
import { type Config, isSameConfig, isSameView, loadConfig } from '../../config/load.ts';
import { unreadPlugins } from '../../config/plugins.ts';
import { isPastLimit, readSource } from '../../config/source.ts';
import { tidyUp } from '../../config/writing/interrupted.ts';
import { stampOf } from '../../config/writing/replace.ts';
import type { Snapshot } from '../../contract/snapshot.ts';
import type { Host } from '../../host.ts';
import { dataFolder } from '../../host.ts';
import type { Environment } from '../../system/environment.ts';
import { defaultCodexHome, defaultSystemFolder, homeFolder } from '../../system/folders.ts';
import { incidentsIn, onIncident } from '../../system/incidents.ts';
import { lazy } from '../../system/lazy.ts';
import { watchFiles } from '../../system/watch.ts';
import type { PreferenceStore } from '../preferences.ts';
import { type Answer, answerOn, type JudgedConfig, judged, NO_ANSWER } from './judged-config.ts';

/** The Codex set-up in view, kept current: its config, its environment, and what Codex itself makes of it. */
export type Workspace = {
  config(): JudgedConfig;
  /** The same, but where Patchbay finds fault, only after Codex has had its say. */
  settledConfig(): Promise<JudgedConfig>;
  /** The config as Patchbay alone reads it. */
  unjudgedConfig(): Config;
  /** What Codex says of the config, without asking it a second time. */
  judgement(): Promise<Judgement>;
  /** Where servers start. */
  folder(): string;
  /** What is known so far of the things that take time to find out. */
  known(): Pick<Snapshot, 'codex' | 'daemon'> & { environment: Environment['source'] };
  environment(): Promise<Environment>;
  codex(): Promise<Codex | null>;
  /** Reads the files again, and says whether any had changed. `edited` is what an edit expects to find. */
  reload(edited?: Config): boolean;
  /** Asks Codex whether it loads the config. It knows of faults outside MCP, which Patchbay does not. */
  judge(): Promise<void>;
  close(): void;
};

/** Tells of an edit even if it was undone again. */
function stampsOf({ sources }: Config): string {
  return sources.map(({ file, bytes }) => bytes && stampOf(file)).join();
}

export function openWorkspace(host: Host, preferences: PreferenceStore, onChange: () => void): Workspace {
  const folder = (): string => loaded.view.project ?? homeFolder(host.env);
  const watcher = host.desktop && watchFiles(refresh);
  const ownFolder = dataFolder(host.env);
  const closing = lazy(() => new AbortController());
  let loaded = load();
  let ofPlugins = unreadPlugins(loaded.merged, loaded.plugins);
  let lastGood = loaded;
  let answer: Answer | undefined;
  let asking: Promise<void> | undefined;
  let codexState: Snapshot['codex'] = 'searching';
  let source: Environment['source'] = host.desktop ? 'login-shell' : 'process';

  function view(): View {
    const { codexHome, shellCodexHome, view: chosen } = preferences.get();
    const { project, profile } = host.desktop ? (chosen ?? {}) : host;
    return {
      codexHome: resolve(
        host.env.CODEX_HOME || codexHome || (host.desktop && shellCodexHome) || defaultCodexHome(host.env),
      ),
      systemFolder: host.systemFolder ?? defaultSystemFolder(host.env),
      project: project !== undefined && existsSync(project) ? project : undefined,
      profile,
    };
  }

  function load(edited?: Config): Config {
    const current = view();
    tidyUp(ownFolder, current.codexHome);
    return loadConfig(current, readSource, edited);
  }

  const environment = lazy(async (): Promise<Environment> => {
    if (!host.desktop) return { source: 'process', variables: host.env };
    const found = await (await import('../../system/environment.ts')).loginEnvironment(host.env);
    source = found.source;
    const shellCodexHome = found.variables.CODEX_HOME;
    if (!host.env.CODEX_HOME && source === 'login-shell' && shellCodexHome !== preferences.get().shellCodexHome) {
      preferences.update(() => ({ shellCodexHome }));
      reload();
    }
    return found;
  });

  async function codex(): Promise<Codex | null> {
    const [{ variables }, { findCodex }] = await Promise.all([environment(), import('../../codex/find.ts')]);
    const named = host.env.PATCHBAY_CODEX || preferences.get().codexProgram || variables.PATCHBAY_CODEX;
    const program = findCodex(named, variables);
    codexState = program ? 'found' : 'missing';
    return program ? { program, codexHome: loaded.view.codexHome, folder: folder(), env: variables } : null;
  }

  async function ask(): Promise<void> {
    const [installed, { judgeConfig }] = await Promise.all([codex(), import('../../codex/judge.ts')]);
    const { signal } = closing();
    if (signal.aborted) return;
    const on = loaded;
    const stamps = stampsOf(on);
    // Codex has no limits: it would wait on a pipe, or read a device until memory runs out.
    const next = on.sources.some(isPastLimit)
      ? { on, judgement: NO_ANSWER }
      : await answerOn(on, installed ? await judgeConfig({ ...installed, signal }, on.view.profile) : NO_ANSWER);
    if (signal.aborted) return;
    // Codex may have read an edit that the watcher has yet to report, and its answer would stick to the older text.
    if (watcher && !watcher.isMidSave()) reload();
    if (on !== loaded || stampsOf(on) !== stamps) return ask();
    answer = next;
    onChange();
    if (on.problems.length > 0 || next.judgement.kind === 'rejects') return;
    // The copy is a convenience: a data folder that cannot be written must not cost the verdict.
    await import('../../features/doctor/last-good.ts')
      .then(({ keepLastGood }) => keepLastGood(ownFolder, on))
      .catch(() => {});
  }

  function judge(): Promise<void> {
    asking = ask();
    return asking;
  }

  async function judgement(): Promise<Judgement> {
    if (answer?.on !== loaded) await asking;
    if (answer?.on !== loaded) await judge();
    return answer?.judgement ?? NO_ANSWER;
  }

  function config(): JudgedConfig {
    const current = judged(loaded, answer, lastGood);
    return { ...current, warnings: [...current.warnings, ...ofPlugins, ...incidentsIn(ownFolder)] };
  }

  function follow(): void {
    watcher?.follow([
      ...loaded.sources.map(({ file }) => file),
      controlSocket(loaded.view.codexHome),
      preferences.file,
    ]);
  }

  function reload(edited?: Config): boolean {
    const next = load(edited);
    ofPlugins = unreadPlugins(next.merged, next.plugins);
    if (isSameConfig(loaded, next)) return false;
    if (next.problems.length === 0 || !isSameView(next.view, loaded.view)) lastGood = next;
    if (!isSameView(next.view, loaded.view)) answer = undefined;
    loaded = next;
    follow();
    onChange();
    return true;
  }

  function refresh(): void {
    preferences.reload();
    if (reload()) void judge();
    else onChange();
  }

  const stopListening = onIncident(onChange);
  follow();
  return {
    config,
    async settledConfig() {
      if (config().problems.length > 0) await judgement();
      return config();
    },
    unjudgedConfig: () => loaded,
    judgement,
    folder,
    known: () => ({
      codex: codexState,
      daemon: existsSync(controlSocket(loaded.view.codexHome)),
      environment: source,
    }),
    environment,
    codex,
    reload,
    judge,
    close() {
      if (watcher || asking) closing().abort();
      stopListening();
      watcher?.close();
    },
  };
}
