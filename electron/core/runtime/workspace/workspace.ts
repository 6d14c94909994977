import { controlSocket, type DaemonAddress, hasControlSocket } from '../../codex/daemon.ts';
import type { Judgement } from '../../codex/judge.ts';
import type { Codex } from '../../codex/program.ts';
import type { View } from '../../config/layers.ts';
import { type Config, isSameConfig, isSameView, loadConfig } from '../../config/load.ts';
import { loadable } from '../../config/lookup.ts';
import { olderCodexWarnings } from '../../config/older-codex.ts';
import { unreadPlugins } from '../../config/plugins.ts';
import { sandboxOverrides } from '../../config/sandbox-overrides.ts';
import type { Server } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import { tidyUp } from '../../config/writing/interrupted.ts';
import type { Problem } from '../../contract/problem.ts';
import { NEWEST_CODEX, supports } from '../../contract/releases.ts';
import type { CodexCopy } from '../../contract/reports.ts';
import type { Snapshot } from '../../contract/snapshot.ts';
import type { Environment } from '../../system/environment.ts';
import { incidentsIn, onIncident } from '../../system/incidents.ts';
import type { Watcher } from '../../system/watch.ts';
import type { Where } from '../memory/fingerprints.ts';
import type { PreferenceStore } from '../preferences.ts';
import type { Installation } from './installation.ts';
import { type Answer, type JudgedConfig, judged } from './judged-config.ts';
import { createJudging } from './judging.ts';

/** The config in view, kept current. */
export type Workspace = {
  config(): JudgedConfig;
  /** The same, but where Patchbay finds fault, only after Codex has had its say. */
  settledConfig(): Promise<JudgedConfig>;
  /** The same again, and refused if Codex cannot load it. */
  loadableConfig(): Promise<Config>;
  /** The config as Patchbay alone reads it. */
  unjudgedConfig(): Config;
  where(): Where;
  /** What is known so far of the things that take time to find out. */
  known(): ReturnType<Installation['known']> & Pick<Snapshot, 'daemon'>;
  environment(): Promise<Environment>;
  codex(): Promise<Codex | null>;
  /** Of the Codex in use, if it says. Once this has resolved, the config is read as that release reads it. */
  codexVersion(): Promise<string | undefined>;
  daemon(): DaemonAddress;
  /** The CLI, the IDE extension and the desktop app, as far as they are installed and say their versions. */
  codexCopies(): Promise<CodexCopy[]>;
  /** Reads the files again, and says whether any had changed. `edited` is what an edit expects to find. */
  reload(edited?: Config): boolean;
  /** Asks Codex whether it loads the config. */
  judge(): Promise<void>;
  /** What Codex says of the config, without asking it a second time. */
  judgement(): Promise<Judgement>;
  onChange(listener: () => void): void;
  /** Calls the listener with the servers now, and whenever they have been read anew. */
  followServers(listener: (servers: readonly Server[]) => void): void;
  close(): void;
};

type Options = {
  readonly dataFolder: string;
  readonly home: string;
  readonly preferences: PreferenceStore;
  readonly installation: Installation;
  view(): View;
  /** Without it, files are read again only on request. */
  watch?(onChange: () => void): Watcher;
  /** The specific causes for which a config does not load. */
  explain(config: Config, rejection: Problem | undefined): Promise<readonly Problem[]>;
  /** Neither Patchbay nor Codex finds fault with it. */
  onSound(config: Config): Promise<void>;
};

function warningsOf(config: Config): Problem[] {
  return [...olderCodexWarnings(config), ...sandboxOverrides(config)];
}

export function openWorkspace(options: Options): Workspace {
  const { dataFolder, home, preferences, installation, explain, onSound } = options;
  const listeners: (() => void)[] = [];
  const watcher = options.watch?.(refresh);
  const judging = createJudging({
    config: () => loaded,
    codex,
    catchUp: () => watcher && !watcher.isMidSave() && reload(),
    explain,
    onAnswer,
  });
  let loaded = load();
  let ofPlugins = unreadPlugins(loaded.merged, loaded.plugins);
  let ofFiles = warningsOf(loaded);
  let lastGood = loaded;
  let isClosed = false;

  function changed(): void {
    for (const listener of listeners) listener();
  }

  function olderCodex(): string | undefined {
    const { codexVersion } = installation.known();
    return supports(codexVersion, NEWEST_CODEX) ? undefined : codexVersion;
  }

  function load(edited?: Config): Config {
    const view = { ...options.view(), olderCodex: olderCodex() };
    tidyUp(dataFolder, view.codexHome);
    return loadConfig(view, readSource, edited);
  }

  function where(): Where {
    const { project } = loaded.view;
    return { folder: project ?? home, isProject: project !== undefined };
  }

  async function codex(): Promise<Codex | null> {
    const [found, { variables }] = await Promise.all([installation.find(), installation.environment()]);
    if (loaded.view.olderCodex !== olderCodex() && !isClosed) reload();
    return found && { ...found, codexHome: loaded.view.codexHome, folder: where().folder, env: variables };
  }

  async function onAnswer({ on, judgement }: Answer): Promise<void> {
    changed();
    if (on.problems.length === 0 && judgement.kind !== 'rejects') await onSound(on);
  }

  function config(): JudgedConfig {
    const answer = judging.answer();
    const current = judged(loaded, answer, lastGood);
    const warnings = [...current.warnings, ...ofPlugins, ...ofFiles, ...incidentsIn(dataFolder)];
    return { ...current, warnings, isAnswered: answer?.judgement.kind !== 'no-answer' };
  }

  async function settledConfig(): Promise<JudgedConfig> {
    if (config().problems.length > 0) await judging.judgement();
    return config();
  }

  function follow(): void {
    const files = loaded.sources.map(({ file }) => file);
    watcher?.follow([...files, controlSocket(loaded.view.codexHome), preferences.file]);
  }

  function reload(edited?: Config): boolean {
    const next = load(edited);
    ofPlugins = unreadPlugins(next.merged, next.plugins);
    if (isSameConfig(loaded, next)) return false;
    if (next.problems.length === 0 || !isSameView(next.view, loaded.view)) lastGood = next;
    if (!isSameView(next.view, loaded.view)) judging.forget();
    loaded = next;
    ofFiles = warningsOf(next);
    follow();
    changed();
    return true;
  }

  function refresh(): void {
    preferences.reload();
    if (reload()) void judging.ask();
    else changed();
  }

  function followServers(listener: (servers: readonly Server[]) => void): void {
    let known: readonly Server[] | undefined;
    function tell(): void {
      const { servers } = config();
      if (servers === known || isClosed) return;
      known = servers;
      listener(servers);
    }
    listeners.push(tell);
    tell();
  }

  const stopListening = onIncident(changed);
  follow();
  return {
    config,
    settledConfig,
    loadableConfig: () => settledConfig().then(loadable),
    unjudgedConfig: () => loaded,
    where,
    known: () => ({ ...installation.known(), daemon: hasControlSocket(loaded.view.codexHome) }),
    environment: installation.environment,
    codex,
    codexVersion: async () => (await codex())?.version,
    daemon: () => ({ codexHome: loaded.view.codexHome, codex }),
    codexCopies: installation.copies,
    reload,
    judge: judging.ask,
    judgement: judging.judgement,
    onChange: (listener) => void listeners.push(listener),
    followServers,
    close() {
      isClosed = true;
      judging.close();
      stopListening();
      watcher?.close();
    },
  };
}
