import { createHash } from 'node:crypto';
import type { Client } from '../core/contract/client.ts';
import type { ToolChange } from '../core/contract/commands/changes.ts';
import { t } from '../core/contract/messages/index.ts';
import type { Snapshot } from '../core/contract/snapshot.ts';
import { someNames } from '../core/contract/some-names.ts';
import { type Notice, notify } from './notify.ts';
import { followSnapshots } from './snapshots.ts';
import { toldOf } from './told.ts';
import type { ShowWindow } from './window.ts';

/** Servers that start together are told of together. */
const GATHER_MS = 700;
const MOST_LISTED = 4;

type News = { readonly server: string; readonly tools: readonly string[] };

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
export function announceToolChanges(client: Client, show: ShowWindow): void {
  const told = toldOf(client, 'changes');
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
    const state = JSON.stringify([latest.config.revision, servers.map(({ id, revision }) => [id, revision])]);
    if (state === lookedAt) return;
    lookedAt = state;

    await told.recall(latest);
    for (const server of latest.servers) if (!pending.has(server.name)) told.note(server, []);
    const news: News[] = [];
    for (const server of servers) {
      const changes = await client.call('changes.list', { server: server.name });
      const known = told.about(server);
      const tools = (changes.ok && changes.value[0]?.tools) || [];
      const fresh = tools.filter((tool) => tool.unattended && !known.includes(identify(tool)));
      if (fresh.length === 0) continue;
      told.note(server, [...known, ...fresh.map(identify)]);
      news.push({ server: server.name, tools: fresh.map(({ name }) => name) });
    }
    if (news.length > 0) notify(noticeOf(news), () => show(news[0]?.server));
  }

  void followSnapshots(client, (snapshot) => {
    latest = snapshot;
    if (!timer) timer = setTimeout(announce, GATHER_MS);
  });
}
