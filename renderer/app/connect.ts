import { create } from 'zustand';
import type { AppEvent } from '../../electron/core/contract/client.ts';
import { type Language, speak } from '../../electron/core/contract/messages/index.ts';
import { problem } from '../../electron/core/contract/problem.ts';
import type { Snapshot } from '../../electron/core/contract/snapshot.ts';
import { client } from '../store/client.ts';
import { closeDialog, useDialog } from '../store/dialog.ts';
import { isReplaced, mirror, useMirror } from '../store/snapshot.ts';
import { report, reportOutcome, run } from '../store/status.ts';
import { followSnapshot, regroup, showServer } from '../store/view.ts';
import { useQuestion } from '../store/write.ts';
import { performUnlessBusy } from './actions.tsx';

export const useLanguage = create<Language>(() => 'en');

async function takeLanguage(language: Language): Promise<void> {
  await speak(language);
  document.documentElement.lang = language;
  useLanguage.setState(language, true);
}

/** The tray or another program can change the view behind a dialog, whose edit would then go to a namesake. */
function dismissIfReplaced(): void {
  const { question } = useQuestion.getState();
  if (isReplaced(question?.server)) question?.answer(null);
  if (isReplaced(useDialog.getState().server)) closeDialog();
}

function takeSnapshot(snapshot: Snapshot): void {
  const before = useMirror.getState().snapshot?.view ?? snapshot.view;
  const { view } = snapshot;
  mirror(snapshot);
  dismissIfReplaced();
  followSnapshot(snapshot);
  if (view.project?.folder === before.project?.folder && view.profile === before.profile) return;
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
      takeSnapshot(event.snapshot);
      break;
    case 'outcome':
      reportOutcome(event.outcome);
      break;
    case 'checked':
    case 'sign-in':
      report(event);
      break;
    case 'language':
      void takeLanguage(event.language);
      break;
    case 'open':
      open(event.server);
      break;
    case 'action':
      performUnlessBusy(event.action);
      break;
  }
}

/** Subscribes before it asks, so that no change falls between the two. */
export async function connect(): Promise<void> {
  client.subscribe(receive);
  const [reply, language] = await Promise.all([run('snapshot', {}), client.call('preferences.language', {})]);
  if (language.ok) await takeLanguage(language.value.spoken);
  if (reply.ok && !useMirror.getState().snapshot) takeSnapshot(reply.value);
}
