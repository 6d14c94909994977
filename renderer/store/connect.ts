import type { AppEvent } from '../../electron/core/contract/client.ts';
import { problem } from '../../electron/core/contract/problem.ts';
import type { Snapshot } from '../../electron/core/contract/snapshot.ts';
import { client } from './client.ts';
import { closeDialog } from './dialog.ts';
import { takeLanguage } from './language.ts';
import { act } from './shortcuts.ts';
import { mirror, useMirror } from './snapshot.ts';
import { report, reportOutcome, run } from './status.ts';
import { followSnapshot, regroup, showServer } from './view.ts';
import { keepScopeWithin } from './write.ts';

function take(snapshot: Snapshot): void {
  const before = useMirror.getState().snapshot?.view ?? snapshot.view;
  const { view } = snapshot;
  mirror(snapshot);
  followSnapshot(snapshot);
  if (view.project?.folder === before.project?.folder && view.profile === before.profile) return;
  keepScopeWithin(before, view);
  regroup();
  report({ type: 'idle' });
}

function open(server: string): void {
  if (useMirror.getState().snapshot?.servers.every(({ name }) => name !== server)) {
    report({ type: 'refused', problem: problem('unknown-server', { server }) });
    return;
  }
  closeDialog();
  showServer(server);
}

function receive(event: AppEvent): void {
  switch (event.type) {
    case 'snapshot':
      take(event.snapshot);
      break;
    case 'outcome':
      reportOutcome(event.outcome);
      break;
    case 'checked':
      report(event);
      break;
    case 'language':
      void takeLanguage(event.language);
      break;
    case 'open':
      open(event.server);
      break;
    case 'action':
      void act(event.action);
      break;
  }
}

/** Subscribes before it asks, so that no change falls between the two. */
export async function connect(): Promise<void> {
  client.subscribe(receive);
  const [reply, language] = await Promise.all([run('snapshot', {}), client.call('preferences.language', {})]);
  if (language.ok) await takeLanguage(language.value.spoken);
  if (reply.ok && !useMirror.getState().snapshot) take(reply.value);
}
