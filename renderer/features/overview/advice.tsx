import {
  type Advice as ActivityAdvice,
  describeAdvice,
  RECENT_DAYS,
} from '../../../electron/core/contract/activity.ts';
import type { StoredKey } from '../../../electron/core/contract/api-keys.ts';
import type { DoctorReport } from '../../../electron/core/contract/commands/doctor.ts';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import type { StartCost } from '../../../electron/core/contract/commands/overview.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Concern } from '../../../electron/core/contract/safety.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { client } from '../../store/client.ts';
import { openDialog } from '../../store/dialog.ts';
import { showPage } from '../../store/view.ts';
import { edit } from '../../store/write.ts';
import { seek } from '../../ui/sought.ts';
import { review } from '../activity/advice.tsx';
import { showSafety } from '../safety/audit.ts';
import { MoveKeyDialog } from '../secrets/key-dialogs.tsx';
import type { Advice, Unused, Wording } from './item.ts';

/** Below both of these, instant start is not worth a row. */
const NOTICEABLE = { waitMs: 500, memoryBytes: 100e6 };

function startInstantly(cost: StartCost | null): Advice[] {
  if (!cost || (cost.waitMs < NOTICEABLE.waitMs && (cost.memoryBytes ?? 0) < NOTICEABLE.memoryBytes)) return [];
  const { servers, waitMs, memoryBytes } = cost;
  const count = servers.length;
  const wait = t('overview.instant.wait', { count, seconds: waitMs / 1000 });
  const held = memoryBytes && t('overview.instant.memory', { count, megabytes: Math.round(memoryBytes / 1e6) });
  return [
    {
      topic: { advice: 'instant' },
      title: t('overview.instant', { count }),
      reason: held ? `${wait} ${held}` : wait,
      action: {
        label: t('overview.instant.on'),
        run: () => edit('launcher.instant', { enabled: true, only: [...servers] }),
      },
    },
  ];
}

function moveKeys(keys: readonly StoredKey[]): Advice[] {
  return keys.flatMap((stored) => {
    const [user, ...others] = stored.users;
    if (stored.store !== 'config' || !user || !stored.file) return [];
    const { server } = user;
    const run = (): void => openDialog(<MoveKeyDialog stored={stored} users={[user, ...others]} />);
    return {
      topic: { advice: `key ${user.name}`, server },
      title: t('overview.key', { name: stored.name, server }),
      reason: t('overview.key.why', { file: stored.file }),
      action: { label: t('keys.move'), run },
    };
  });
}

function askFirst(concerns: readonly Concern[]): Advice[] {
  const risky = concerns.filter(({ changing }) => changing > 0);
  if (risky.length === 0) return [];
  const count = risky.reduce((sum, { changing }) => sum + changing, 0);
  return [
    {
      topic: { advice: 'unasked' },
      title: t('overview.unasked', { count }),
      reason: t('overview.unasked.why', { names: someNames(risky.map(({ server }) => server)) }),
      action: { label: t('overview.review'), run: () => showSafety('unasked') },
    },
  ];
}

function pinVersions(concerns: readonly Concern[]): Advice[] {
  const names = concerns.flatMap(({ server, unpinned }) => (unpinned === null ? [] : server));
  if (names.length === 0) return [];
  return [
    {
      topic: { advice: 'pin' },
      title: t('overview.pin', { count: names.length }),
      reason: t('overview.pin.why', { names: someNames(names) }),
      action: { label: t('overview.review'), run: () => showSafety('servers') },
    },
  ];
}

function seeDoctor({ problems }: DoctorReport): Advice[] {
  const [first] = problems;
  if (!first) return [];
  // Dismissing these findings must not hide one of a new kind.
  const kinds = [...new Set(problems.map(({ code }) => code))].sort();
  return [
    {
      topic: { advice: `doctor ${kinds.join(' ')}` },
      title: t('overview.findings', { count: problems.length }),
      reason: describeProblem(first),
      action: { label: t('overview.review'), run: () => showPage('doctor') },
    },
  ];
}

export function fromActivity(advice: ActivityAdvice): Advice {
  return {
    topic: { advice: 'tool' in advice ? `${advice.kind} ${advice.tool}` : advice.kind, server: advice.server },
    ...describeAdvice(advice),
    action: { label: t('overview.review'), run: () => review(advice) },
    unused: advice.kind === 'unused-server' || advice.kind === 'unused-tools' ? advice : undefined,
  };
}

/** The Activity page has a row for each server. */
function showEach(): void {
  showPage('activity');
  seek('advice');
}

/** All of `unused` are either whole servers or tools. */
export function totalOf(unused: readonly Unused[]): Wording {
  const tools = unused.flatMap((one) => one.tools ?? []);
  const tokens = unused.reduce((sum, one) => sum + one.tokens, 0);
  const key = tools.length > 0 ? 'overview.unused-tools' : 'overview.unused-servers';
  return {
    title: t(key, { count: tools.length || unused.length, days: RECENT_DAYS }),
    reason: t('overview.unused.why', { tokens, names: someNames(unused.map(({ server }) => server)) }),
    action: { label: t('overview.review'), run: showEach },
  };
}

/** A source that fails has no advice. Its own page says what is wrong. */
async function ask<T>(asked: Promise<Reply<T>>, advise: (value: T) => Advice[]): Promise<Advice[]> {
  const reply = await asked;
  return reply.ok ? advise(reply.value) : [];
}

/** Listing a server's keys looks into the keychain, so only those with one in the config are asked about. */
async function keysInConfig(): Promise<Advice[]> {
  const reply = await client.call('secrets.list', {});
  const servers = new Set(reply.ok ? reply.value.map(({ server }) => server) : []);
  return (
    await Promise.all([...servers].map((server) => ask(client.call('secrets.keys', { server }), moveKeys)))
  ).flat();
}

/** All that does not come from Codex's records, which can take long to read. */
export async function gatherAdvice(): Promise<Advice[]> {
  const lists = await Promise.all([
    ask(client.call('overview.startCost', {}), startInstantly),
    keysInConfig(),
    ask(client.call('safety.concerns', {}), (concerns) => [...askFirst(concerns), ...pinVersions(concerns)]),
    ask(client.call('doctor.examine', {}), seeDoctor),
  ]);
  return lists.flat();
}
