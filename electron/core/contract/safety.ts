import { t } from './messages/index.ts';
import type { Problem } from './problem.ts';
import type { Reach } from './sandbox.ts';

/** What a tool does by its server's own word, the gravest first. One that does not say is taken to change things. */
const toolEffects = ['destroys', 'changes', 'unsaid', 'reads'] as const;

/** A tool that the model can call, and that Codex then runs without asking anyone. */
export type UnaskedTool = {
  readonly name: string;
  readonly summary: string;
  readonly does: (typeof toolEffects)[number];
  /** What lets it run: the server's claim that it is harmless, its own approval, its server's, or the policy. */
  readonly because: 'claim' | 'tool' | 'server' | 'policy';
};

export type ToolsAudit = {
  /** An `outdated` list is that of an earlier command or address. */
  readonly list: 'current' | 'outdated' | 'unknown';
  /** How many the model can call. */
  readonly callable: number;
  /** The gravest first. */
  readonly unasked: readonly UnaskedTool[];
  /** A tool that is not listed would run without asking, whatever it does. */
  readonly runsAnything: boolean;
};

export type ServerAudit = {
  readonly name: string;
  readonly enabled: boolean;
  readonly tools: ToolsAudit;
  /** Its `npx` or `uvx` package. One that is not `changeable` belongs to a plugin or an administrator. */
  readonly package: { readonly name: string; readonly pinned: string | null; readonly changeable: boolean } | null;
  /** The version that it last gave for itself. */
  readonly reportedVersion: string | null;
};

export type Audit = {
  /** What becomes of a call that needs approval: the user or another model is asked, or it is refused, or it runs. */
  readonly approvals: 'user' | 'model' | 'refused' | 'skipped';
  readonly servers: readonly ServerAudit[];
};

export type Concern = {
  readonly server: string;
  /** How many of its tools that may change things run without asking. */
  readonly changing: number;
  /** The package that the user could pin. */
  readonly unpinned: string | null;
};

export function changesThings({ does }: UnaskedTool): boolean {
  return does !== 'reads';
}

export function byGravity(a: UnaskedTool, b: UnaskedTool): number {
  return toolEffects.indexOf(a.does) - toolEffects.indexOf(b.does);
}

/** All that runs without asking on the servers that are on, the gravest first. */
export function unaskedIn({ servers }: Audit): (UnaskedTool & { server: string; isOutdated: boolean })[] {
  return servers
    .filter(({ enabled }) => enabled)
    .flatMap(({ name: server, tools }) =>
      tools.unasked.map((tool) => ({ ...tool, server, isOutdated: tools.list === 'outdated' })),
    )
    .sort(byGravity);
}

/** The servers that are on and may have other tools than are listed. */
export function unlistedIn({ servers }: Audit): string[] {
  return servers.filter(({ enabled, tools }) => enabled && tools.list !== 'current').map(({ name }) => name);
}

export function isWorrying({ list, unasked, runsAnything }: ToolsAudit): boolean {
  return unasked.some(changesThings) || (list !== 'current' && runsAnything);
}

const HINT_WORDS = { destroys: 'destructive', changes: 'writes', reads: 'read-only' } as const;

export function describeEffect({ does }: UnaskedTool): string {
  return does === 'unsaid' ? t('safety.does.unsaid') : t(`tools.hint.${HINT_WORDS[does]}`);
}

/** How many, and then of what kind. */
export function describeUnasked({ list, callable, unasked, runsAnything }: ToolsAudit): [string, ...string[]] {
  if (list === 'unknown')
    return runsAnything ? [t('safety.unasked.anything'), t('safety.unasked.unlisted')] : [t('safety.unasked.unknown')];
  const [count, changing] = [unasked.length, unasked.filter(changesThings).length];
  const text = t(count > 0 ? 'safety.unasked.some' : 'safety.unasked.none', { count, callable });
  const kind = count > 0 ? [t(changing > 0 ? 'safety.unasked.changes' : 'safety.unasked.reads', { changing })] : [];
  return [list === 'outdated' ? t('safety.unasked.outdated', { text }) : text, ...kind];
}

/** What is open to a server although the home folder is closed, or it runs in a container. */
export function describeOpened(reach: Reach, spell = (path: string): string => path): string[] {
  const kinds = (['write', 'read'] as const).filter((kind) => reach.files !== 'all' && reach[kind].length > 0);
  return kinds.map((kind) => t(`safety.opened.${kind}`, { folders: reach[kind].map(spell).join(', ') }));
}

/** Where a server's sandbox holds less than it seems to, or does not work. */
export function faultsOf({ sandbox, obstacle, warnings }: Reach): Problem[] {
  return [...(sandbox && obstacle ? [obstacle] : []), ...warnings];
}
