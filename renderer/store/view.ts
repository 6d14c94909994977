import { create } from 'zustand';
import type { Input, Reply } from '../../electron/core/contract/commands/index.ts';
import type { FoundServer } from '../../electron/core/contract/commands/servers.ts';
import type { ServerSummary, Snapshot } from '../../electron/core/contract/snapshot.ts';
import { useMirror, useSnapshot } from './snapshot.ts';
import { run } from './status.ts';

export type Page = 'overview' | 'server' | 'settings' | 'safety' | 'projects' | 'doctor' | 'activity';
const SERVER_TABS = ['tools', 'activity', 'settings', 'offers', 'log'] as const;

export type ServerTab = (typeof SERVER_TABS)[number];

export function tabsOf({ ofDesktopApp }: ServerSummary): ServerTab[] {
  return SERVER_TABS.filter((tab) => tab !== 'settings' || !ofDesktopApp);
}

export type Section = 'servers' | 'disabled';

/** The servers that match a query, the best first. */
type Found = { readonly query: string; readonly servers: ReadonlyMap<string, FoundServer> };

type View = {
  readonly page: Page;
  /** A name, so that the choice passes to a namesake in another project. */
  readonly chosen: string | null;
  readonly tab: ServerTab;
  /** Where each `id` is listed. It lags behind `enabled`, so that a row stays put when it is switched. */
  readonly sections: ReadonlyMap<string, Section>;
  readonly query: string;
  readonly found: Found | null;
};

export const useView = create<View>(() => ({
  page: 'overview',
  chosen: null,
  tab: 'tools',
  sections: new Map(),
  query: '',
  found: null,
}));

export function useChosenServer(): ServerSummary | undefined {
  const chosen = useView((view) => view.chosen);
  return useSnapshot((snapshot) => snapshot.servers.find(({ name }) => name === chosen));
}

/** With no server to show, the doctor says why a config has none, and the Overview how to get one. */
export function useShownPage(): Page {
  const page = useView((view) => view.page);
  return useSnapshot(({ config, servers }) => {
    if (page !== 'server' || servers.length > 0) return page;
    return config.problems.length > 0 ? 'doctor' : 'overview';
  });
}

export function showPage(page: Page): void {
  useView.setState({ page });
}

export function choose(server: string): void {
  useView.setState({ page: 'server', chosen: server });
}

/** Changes the project or the profile in view, and keeps the other. */
export function chooseView(change: Partial<Input<'projects.choose'>>): Promise<Reply<void>> {
  const view = useMirror.getState().snapshot?.view;
  return run('projects.choose', { project: view?.project?.folder ?? null, profile: view?.profile ?? null, ...change });
}

export function chooseTab(tab: ServerTab): void {
  useView.setState({ tab });
}

/** Chooses a server from outside the list, where a search may be hiding it. */
export function showServer(server: string): void {
  if (useView.getState().query !== '') void search('');
  choose(server);
}

/** Shows a server that was just saved, unless it went to a project that Codex ignores for lack of trust. */
export function showIfListed(server: string): void {
  if (useMirror.getState().snapshot?.servers.some(({ name }) => name === server)) showServer(server);
}

function sectionsOf(servers: readonly ServerSummary[], kept?: View['sections']): View['sections'] {
  return new Map(servers.map(({ id, enabled }) => [id, kept?.get(id) ?? (enabled ? 'servers' : 'disabled')]));
}

export function regroup(): void {
  useView.setState({ sections: sectionsOf(useMirror.getState().snapshot?.servers ?? []) });
}

/** The page that the doctor's took the place of when the config broke. */
let pageBeforeDoctor: Page | null = null;

function showDoctorWhileBroken({ config }: Snapshot): void {
  const { page } = useView.getState();
  const broken = config.problems.length > 0;
  if (broken && pageBeforeDoctor === null) {
    pageBeforeDoctor = page;
    // The Overview says so itself.
    if (page !== 'overview') showPage('doctor');
  } else if (!broken && pageBeforeDoctor !== null) {
    if (page === 'doctor') showPage(pageBeforeDoctor);
    pageBeforeDoctor = null;
  }
}

/** Gives new servers a section, and chooses another one if the chosen one is gone. */
export function followSnapshot(snapshot: Snapshot): void {
  showDoctorWhileBroken(snapshot);
  const { servers, verdict } = snapshot;
  const view = useView.getState();
  const sections = sectionsOf(servers, view.sections);
  const topmost = servers.find(({ enabled, plugin }) => enabled && !plugin) ?? servers[0];
  const fallback = verdict.blockedBy[0] ?? topmost?.name ?? null;
  useView.setState({ sections, chosen: servers.some(({ name }) => name === view.chosen) ? view.chosen : fallback });
  void find();
}

export async function search(query: string): Promise<void> {
  useView.setState({ query });
  await find();
  regroup();
  const { found, chosen } = useView.getState();
  const [best] = found?.servers.values() ?? [];
  const kept = found?.servers.get(chosen ?? '');
  if (best) choose(kept?.fit === best.fit ? kept.name : best.name);
}

/** The first search reads every server's tools, which can be done while the user starts to type. */
export function prepareSearch(): void {
  void run('servers.search', { query: '' });
}

export function showTool(server: string, tool: string): void {
  useView.setState({ page: 'server', chosen: server, tab: 'tools' });
  void search(tool);
}

async function find(): Promise<void> {
  const query = useView.getState().query.trim();
  if (query === '') return useView.setState({ found: null });
  const reply = await run('servers.search', { query });
  if (!reply.ok || query !== useView.getState().query.trim()) return;
  const servers = new Map(reply.value.servers.map((server) => [server.name, server]));
  useView.setState({ found: { query, servers } });
}
