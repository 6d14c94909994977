import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Client } from '../core/contract/client.ts';
import type { ToolChange } from '../core/contract/commands/changes.ts';
import { t } from '../core/contract/messages/index.ts';
import type { Snapshot } from '../core/contract/snapshot.ts';
import { someNames } from '../core/contract/some-names.ts';
import { format } from '../core/system/stored.ts';
import { type Notice, notify } from './notify.ts';
import { followSnapshots } from './snapshots.ts';
import type { ShowWindow } from './window.ts';

/** Servers that start together are told of together. */
const GATHER_MS = 700;
const MOST_LISTED = 4;

type News = { readonly server: string; readonly tools: readonly string[] };

/** For each server with changes, those that the user has been told of. */
const toldChanges = format<[server: string, changes: string[]][]>(1, 'cache', () =>
  z.array(z.tuple([z.string(), z.array(z.string())])),
);

function identify({ name, diffs }: ToolChange): string {
  return createHash('sha256')
    .update(JSON.stringify([name, diffs]))
    .digest('base64url');
}

function noticeOf(news: readonly News[]): Notice {
  const [only] = news;
  const cause = ({ tools }: News): string => t('changes.unattended', { tools: someNames(tools) });
  const next = t('notification.tools-changed.next');
  if (only && news.length === 1)
    return { title: t('notification.tools-changed', { server: only.server }), lines: [cause(only), next] };
  const listed = news
    .slice(0, MOST_LISTED)
    .map((one) => t('notification.cause', { server: one.server, cause: cause(one) }));
  return { title: t('notification.tools-changed.several', { count: news.length }), lines: [...listed, next] };
}

/** Tells the user, once per change, of new and changed tools that would run without approval. */
export function announceToolChanges(client: Client, show: ShowWindow, file: string): void {
  let told = new Map(toldChanges.read(file));
  let latest: Snapshot;
  let timer: NodeJS.Timeout | undefined;
  let lookedAt = '';

  async function announce(): Promise<void> {
    timer = undefined;
    const reply = await client.call('changes.pending', {});
    if (!reply.ok) return;
    const pending = new Map(reply.value);
    const servers = latest.servers.filter(({ name }) => pending.has(name));
    // A switch or an approval can make a known change run unasked, too.
    const state = JSON.stringify([latest.config.revision, servers.map(({ name, revision }) => [name, revision])]);
    if (state === lookedAt) return;
    lookedAt = state;

    const before = JSON.stringify([...told]);
    told = new Map([...told].filter(([server]) => pending.has(server)));
    const news: News[] = [];
    for (const { name: server } of servers) {
      const changes = await client.call('changes.list', { server });
      const known = told.get(server) ?? [];
      const tools = (changes.ok && changes.value[0]?.tools) || [];
      const fresh = tools.filter((tool) => tool.unattended && !known.includes(identify(tool)));
      if (fresh.length === 0) continue;
      told.set(server, [...known, ...fresh.map(identify)]);
      news.push({ server, tools: fresh.map(({ name }) => name) });
    }
    if (news.length > 0) notify(noticeOf(news), () => show(news[0]?.server));
    if (JSON.stringify([...told]) !== before) toldChanges.write(file, [...told]);
  }

  void followSnapshots(client, (snapshot) => {
    latest = snapshot;
    // On a full disk the worst outcome is one repeated notification.
    if (!timer) timer = setTimeout(() => announce().catch(console.error), GATHER_MS);
  });
}
