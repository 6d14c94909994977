import type { Client } from '../core/contract/client.ts';
import { describeProblem } from '../core/contract/describe.ts';
import { spokenLanguage, t } from '../core/contract/messages/index.ts';
import type { ServerSummary, Snapshot } from '../core/contract/snapshot.ts';
import { type Notice, notify } from './notify.ts';
import { followSnapshots } from './snapshots.ts';
import { toldOf } from './told.ts';
import { showSignIn } from './tray-sign-in.ts';
import type { ShowWindow } from './window.ts';

/** How long a failure waits for the servers that are still starting. */
const GATHER_MS = 4000;
const MOST_LISTED = 4;

function needsSignIn({ result }: ServerSummary): boolean {
  return result?.status === 'needs-auth';
}

function hasFailed(server: ServerSummary): boolean {
  const { enabled, result } = server;
  return enabled && !result?.dependsOnProject && (result?.status === 'failed' || needsSignIn(server));
}

/** The problem in words, and the line of stderr that most likely explains it. */
function causeOf({ result }: ServerSummary): string[] {
  const [problem] = result?.problems ?? [];
  if (!problem) return [];
  const stderr = problem.evidence?.stderr?.filter((line) => line.trim()) ?? [];
  const telling = stderr.find((line) => /^\W*(?:\w*error|fatal)\b.*:/i.test(line)) ?? stderr.at(-1);
  const isQuoted = problem.params.wording === 'stated';
  return [describeProblem(problem), ...(telling && !isQuoted ? [telling] : [])];
}

/** Durations, times and process ids differ between two runs of one failure. */
function identify(server: ServerSummary): string {
  const { exitCode, httpStatus } = server.result?.problems[0]?.evidence ?? {};
  return [exitCode, httpStatus, ...causeOf(server).map((line) => line.replace(/\w*\d\w*/g, '#'))].join('\n');
}

function noticeOf(failures: readonly ServerSummary[], { verdict }: Snapshot): Notice {
  const servers = new Intl.ListFormat(spokenLanguage()).format(verdict.blockedBy);
  const blocked = servers ? [t('notification.blocked', { servers })] : [];
  const [only] = failures;
  if (only && failures.length === 1) {
    return needsSignIn(only)
      ? {
          title: t('notification.needs-auth', { server: only.name }),
          lines: [...blocked, t('sign-in.notification.click')],
        }
      : { title: t('notification.failed', { server: only.name }), lines: [...blocked, ...causeOf(only)] };
  }
  const listed = failures.slice(0, MOST_LISTED);
  const rest = failures.length - listed.length;
  return {
    title: t(failures.every(needsSignIn) ? 'sign-in.notification.several' : 'notification.several', {
      count: failures.length,
    }),
    lines: [
      ...blocked,
      ...listed.map((server) => t('notification.cause', { server: server.name, cause: causeOf(server).join(' · ') })),
      ...(rest > 0 ? [t('notification.more', { count: rest })] : []),
    ],
  };
}

/** Tells the user of each start that fails from now on, once per cause. */
export function announceFailures(client: Client, show: ShowWindow): void {
  const told = toldOf(client, 'failure');
  let latest: Snapshot;
  let signedIn = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  /** The notification of a check that is still running. A later failure of that check replaces it. */
  let interim: { names: ReadonlySet<string>; withdraw(): void } | undefined;

  function isNews(server: ServerSummary): boolean {
    const isOfThisRun = (server.result?.at ?? 0) >= performance.timeOrigin;
    return isOfThisRun && hasFailed(server) && !told.about(server).includes(identify(server));
  }

  function announce(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!latest.servers.some(isNews)) return;
    const failures = latest.servers
      .filter((server) => isNews(server) || (hasFailed(server) && interim?.names.has(server.name)))
      .sort((a, b) => Number(b.required) - Number(a.required));
    const [first] = failures;
    const signsIn = first && failures.length === 1 && needsSignIn(first);
    interim?.withdraw();
    interim = {
      names: new Set(failures.map(({ name }) => name)),
      withdraw: notify(noticeOf(failures, latest), () =>
        signsIn ? showSignIn(client, show, first.name) : show(first?.name),
      ),
    };
    for (const server of failures) told.note(server, [identify(server)]);
  }

  void followSnapshots(client, async (snapshot) => {
    await told.recall(snapshot);
    // Only the user removes a sign-in, and needs no telling unless that stops Codex.
    for (const server of snapshot.servers) {
      const { id, required, result } = server;
      const isSignedOut = signedIn.has(id) && result?.problems[0]?.code === 'sign-in-needed';
      if (isSignedOut && !required) told.note(server, [identify(server)]);
      if (result?.status === 'ready') told.note(server, []);
    }
    signedIn = new Set(snapshot.servers.flatMap(({ id, result }) => (result?.signedIn ? id : [])));
    latest = snapshot;

    if (!snapshot.servers.some(({ state }) => state === 'starting')) {
      announce();
      interim = undefined;
    } else if (snapshot.servers.some(isNews)) {
      timer ??= setTimeout(announce, GATHER_MS);
    }
  });
}
