import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { controlSocket } from './codex/daemon.ts';
import type { Judgement } from './codex/judge.ts';
import type { Codex } from './codex/program.ts';
import type { View } from './config/layers.ts';
import { type Config, loadConfig } from './config/load.ts';
import { sameBytes } from './config/source.ts';
import { watchFiles } from './config/watch.ts';
import { describeProblem } from './contract/describe.ts';
import { type Problem, warning } from './contract/problem.ts';
import type { Snapshot } from './contract/snapshot.ts';
import { defaultCodexHome, defaultSystemFolder, homeFolder } from './folders.ts';
import type { Host } from './host.ts';
import { lazy } from './lazy.ts';
import type { PreferenceStore } from './preferences.ts';
import type { Environment } from './servers/environment.ts';

/** The config with Codex's own judgement taken in. While it has problems, its servers are those that loaded last. */
export type JudgedConfig = Config & {
  readonly warnings: readonly Problem[];
  /** `unread` is a file that Codex loads and Patchbay cannot. */
  readonly standing: 'loads' | 'unloadable' | 'unread' | 'unjudged';
};

/** The Codex set-up in view, kept current: its config, its environment, and what Codex itself makes of it. */
export type Workspace = {
  config(): JudgedConfig;
  /** The same, but where Patchbay finds fault, only after Codex has had its say. */
  settledConfig(): Promise<JudgedConfig>;
  /** Where servers start. */
  folder(): string;
  /** What is known so far of the things that take time to find out. */
  known(): Pick<Snapshot, 'codex' | 'daemon'> & { environment: Environment['source'] };
  environment(): Promise<Environment>;
  codex(): Promise<Codex | null>;
  /** Reads the files again, and says whether any had changed. */
  reload(): boolean;
  /** Asks Codex whether it loads the config. It knows of faults outside MCP, which Patchbay does not. */
  judge(): Promise<void>;
  close(): void;
};

function isSameView(a: View, b: View): boolean {
  return a.codexHome === b.codexHome && a.project === b.project && a.profile === b.profile;
}

function isSameConfig(a: Config, b: Config): boolean {
  const sameSource = ({ file, bytes, problem }: Config['sources'][number], index: number): boolean => {
    const other = b.sources[index];
    return other?.file === file && sameBytes(bytes, other.bytes) && problem?.code === other.problem?.code;
  };
  const fromPlugins = ({ servers }: Config): string => JSON.stringify(servers.filter(({ plugin }) => plugin));
  return isSameView(a.view, b.view) && a.sources.every(sameSource) && fromPlugins(a) === fromPlugins(b);
}

/** Where the two disagree, Codex is right. */
function judged(config: Config, judgement: Judgement | undefined, lastGood: Config): JudgedConfig {
  const [own] = config.problems;
  if (!own && judgement?.kind === 'rejects')
    return { ...config, problems: [judgement.problem], warnings: [], standing: 'unloadable' };
  if (!own) return { ...config, warnings: [], standing: judgement ? 'loads' : 'unjudged' };
  if (judgement?.kind !== 'loads')
    return { ...config, servers: lastGood.servers, warnings: [], standing: 'unloadable' };
  if (config.sources.some((source) => source.problem === own))
    return { ...config, servers: lastGood.servers, warnings: [], standing: 'unread' };
  const disagreement = { ...warning('codex-disagrees', { reason: describeProblem(own) }), place: own.place };
  return { ...config, problems: [], warnings: [disagreement], standing: 'loads' };
}

export function openWorkspace(host: Host, preferences: PreferenceStore, onChange: () => void): Workspace {
  const folder = (): string => loaded.view.project ?? homeFolder(host.env);
  const watcher = host.desktop && watchFiles(refresh);
  let loaded = loadConfig(view());
  let lastGood = loaded;
  /** Codex's last answer, and the config that it was about. */
  let answer: { readonly judgement: Judgement; readonly on: Config } | undefined;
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

  const environment = lazy(async (): Promise<Environment> => {
    if (!host.desktop) return { source: 'process', variables: host.env };
    const found = await (await import('./servers/environment.ts')).loginEnvironment(host.env);
    source = found.source;
    const shellCodexHome = found.variables.CODEX_HOME;
    if (!host.env.CODEX_HOME && source === 'login-shell' && shellCodexHome !== preferences.get().shellCodexHome) {
      preferences.update(() => ({ shellCodexHome }));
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
    const [installed, { judgeConfig }] = await Promise.all([codex(), import('./codex/judge.ts')]);
    const on = loaded;
    const judgement: Judgement = installed ? await judgeConfig(installed, on.view.profile) : { kind: 'no-answer' };
    if (on !== loaded) return judge();
    answer = { judgement, on };
    onChange();
  }

  function config(): JudgedConfig {
    // Until Codex has answered again, its last rejection stands, but its consent to other text excuses nothing.
    const isStale = answer?.on !== loaded && answer?.judgement.kind === 'loads';
    return judged(loaded, isStale ? { kind: 'no-answer' } : answer?.judgement, lastGood);
  }

  function follow(): void {
    watcher?.follow([...loaded.sources.map(({ file }) => file), controlSocket(loaded.view.codexHome)]);
  }

  function reload(): boolean {
    const next = loadConfig(view());
    if (isSameConfig(loaded, next)) return false;
    if (next.problems.length === 0 || !isSameView(next.view, loaded.view)) lastGood = next;
    if (!isSameView(next.view, loaded.view)) answer = undefined;
    loaded = next;
    follow();
    onChange();
    return true;
  }

  function refresh(): void {
    if (reload()) void judge();
    else onChange();
  }

  follow();
  return {
    config,
    async settledConfig() {
      if (config().problems.length > 0 && answer?.on !== loaded) await judge();
      return config();
    },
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
    close: () => watcher?.close(),
  };
}
