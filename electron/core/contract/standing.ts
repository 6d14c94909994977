import { describeVerdict, type Tone } from './describe.ts';
import { t } from './messages/index.ts';
import type { ServerSummary, Snapshot } from './snapshot.ts';

/** Its last start failed in a way that Codex will meet too. */
export function isFailing({ enabled, result }: ServerSummary): boolean {
  return enabled && (result?.status === 'failed' || result?.status === 'needs-auth') && !result.dependsOnProject;
}

export function isWorking({ enabled, result }: ServerSummary): boolean {
  return enabled && result?.status === 'ready';
}

/** The project has servers that Codex ignores, and the user has yet to say whether to trust it. */
export function awaitsTrust({ ignored, view }: Snapshot): boolean {
  return ignored.length > 0 && view.project?.trust === 'undecided';
}

/** What waits for the user's review, and takes too long to find out for a snapshot to tell. */
export type Unreviewed = {
  hasChanged(server: ServerSummary): boolean;
  readonly notices: number;
  /** False until the first look after the launch. */
  readonly isKnown: boolean;
};

/** The verdict with the servers taken in, for the window and the tray. It is good only if nothing needs the user. */
export function describeStanding(snapshot: Snapshot, unreviewed: Unreviewed): { text: string; tone: Tone } {
  const { verdict, servers } = snapshot;
  const text = describeVerdict(verdict);
  if (verdict.kind === 'will-not-start') return { text, tone: 'bad' };
  if (verdict.kind !== 'will-start') return { text, tone: verdict.kind === 'checking' ? 'busy' : 'neutral' };
  const on = servers.filter(({ enabled }) => enabled);
  const { confirmed } = verdict;
  const count = on.filter(isFailing).length;
  if (count > 0) {
    const key = confirmed ? 'verdict.without' : 'verdict.unconfirmed.without';
    return { text: t(key, { count, total: on.length }), tone: 'warning' };
  }
  const unknown = on.filter((server) => !isWorking(server));
  if (unknown.some(({ state }) => state === 'starting')) return { text: t('verdict.checking'), tone: 'busy' };
  if (!confirmed) return { text, tone: 'neutral' };
  const reviews = on.filter(unreviewed.hasChanged).length + unreviewed.notices + Number(awaitsTrust(snapshot));
  if (reviews > 0) return { text: t('verdict.unreviewed', { count: reviews }), tone: 'warning' };
  if (unknown.length > 0) return { text: t('verdict.untested', { count: unknown.length }), tone: 'neutral' };
  return { text, tone: unreviewed.isKnown ? 'good' : 'busy' };
}

/** Notices may run git in every project, so they wait until the launch, or a run of clicks, is over. */
export const NOTICES_QUIET_MS = 2000;
