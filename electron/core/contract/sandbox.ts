import { t } from './messages/index.ts';
import type { Problem } from './problem.ts';

/** No network, all of it, or only these hosts. */
export type Network = 'off' | 'on' | readonly string[];

/** What a sandbox opens. A path is absolute, or else relative to the project that Codex works in. */
export type Access = { readonly read: readonly string[]; readonly write: readonly string[]; readonly network: Network };

/** What a server can reach. A sandbox's limit is here only once a probe has run into it on this computer. */
export type Reach = {
  readonly server: string;
  /** Who wrapped it in Codex's sandbox, if anybody did. */
  readonly sandbox: 'patchbay' | 'by-hand' | null;
  /** With `home-closed`, files outside the home folder can still be read. A `container` is taken at its options' word. */
  readonly files: 'remote' | 'all' | 'home-closed' | 'container';
  /** What is open in spite of `home-closed` or `container`, apart from what the server needs in order to run. */
  readonly read: readonly string[];
  readonly write: readonly string[];
  readonly network: 'remote' | Network;
  /** It has a sandbox, and the probe found all of its limits in force. */
  readonly proven: boolean;
  /** Why it cannot have a sandbox, or why the one that it has does not work. */
  readonly obstacle: Problem | null;
  /** Where its sandbox holds less than it seems to, such as in a project that replaces its command. */
  readonly warnings: readonly Problem[];
};

export function describeFiles({ files }: Pick<Reach, 'files'>): string {
  return t(`sandbox.files.${files}`);
}

export function describeNetwork({ network }: Pick<Reach, 'network'>): string {
  return typeof network === 'string' ? t(`sandbox.network.${network}`) : network.join(', ');
}

/** The choices that a server's sandbox has now, or else those that suit what the server is. */
export type Proposal = {
  readonly access: Access;
  /** Why that network setting: it is `saved`, the server is `known`, it `looks-remote`, or nothing speaks for one. */
  readonly reason: 'saved' | 'known' | 'looks-remote' | 'looks-local';
  /** What it can read in the home folder whatever is chosen: its runtime and its package. */
  readonly needs: readonly string[];
};

/** The choices with just that opened which `denial` names. Nothing for any other problem. */
export function opening(access: Access, { code, params }: Problem): Access | undefined {
  const { read, write, network } = access;
  const target = String(params.target);
  switch (code) {
    case 'sandbox-denied-read':
      return { ...access, read: [...read, target] };
    case 'sandbox-denied-write':
      return { ...access, read: read.filter((path) => path !== target), write: [...write, target] };
    case 'sandbox-denied-host':
    case 'sandbox-denied-program':
      return { ...access, network: [...(typeof network === 'string' ? [] : network), target] };
    case 'sandbox-denied-network':
      return { ...access, network: 'on' };
    default:
      return undefined;
  }
}

export function isDenial(problem: Problem): boolean {
  return opening({ read: [], write: [], network: 'off' }, problem) !== undefined;
}

export function splitHosts(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}
