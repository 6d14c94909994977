import type { Client } from '../core/contract/client.ts';
import { describePlacedProblem, describeProblem } from '../core/contract/describe.ts';
import type { Trouble } from '../core/contract/launcher.ts';
import { t } from '../core/contract/messages/index.ts';
import { isQuestion, withConsent } from '../core/contract/questions.ts';
import { askNatively } from './ask.ts';
import { notify } from './notify.ts';
import { toldOf } from './told.ts';
import type { ShowWindow } from './window.ts';

/** Looking through every known project takes a while, so a burst of changes gets one look. */
const GATHER_MS = 700;

/** Durations differ between two runs of one failure. */
function identify({ problem: { code, params, evidence } }: Trouble): string {
  return JSON.stringify([code, params.file, evidence?.exitCode]);
}

/** Tells the user, once per cause, of a server that failed at its first call or that the launcher keeps from starting. */
export function announceLauncherTroubles(client: Client, show: ShowWindow): void {
  const told = toldOf(client, 'launcher');
  let timer: NodeJS.Timeout | undefined;

  async function startAsUsual(server: string): Promise<void> {
    show(server);
    const reply = await withConsent((consent) => client.call('launcher.allOff', { server, ...consent }), askNatively);
    if (!reply.ok && !isQuestion(reply.problem))
      notify({ title: server, lines: [describePlacedProblem(reply.problem)] }, () => show(server));
  }

  function tell({ server, kind, problem }: Trouble): void {
    const title = t(`launcher.notification.${kind}`, { server });
    const more = kind === 'broken' ? [t('launcher.notification.click')] : (problem.evidence?.stderr?.slice(-1) ?? []);
    notify({ title, lines: [describeProblem(problem), ...more] }, () =>
      kind === 'broken' ? startAsUsual(server) : show(server),
    );
  }

  async function announce(): Promise<void> {
    const [snapshot, troubles] = await Promise.all([client.call('snapshot', {}), client.call('launcher.troubles', {})]);
    if (!snapshot.ok || !troubles.ok) return;
    await told.recall(snapshot.value);
    for (const server of snapshot.value.servers) {
      const trouble = troubles.value.find((one) => one.server === server.name);
      if (trouble && !told.about(server).includes(identify(trouble))) tell(trouble);
      told.note(server, trouble ? [identify(trouble)] : []);
    }
  }

  function announceSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(announce, GATHER_MS);
  }

  client.subscribe(({ type }) => type === 'launcher' && announceSoon());
  announceSoon();
}
