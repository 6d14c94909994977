import type { AppEvent } from '../../electron/core/contract/client.ts';
import { client } from './client.ts';
import { closeDialog } from './dialog.ts';
import { mirror, useMirror } from './snapshot.ts';
import { report, run } from './status.ts';
import { followSnapshot, showServer } from './view.ts';

function receive(event: AppEvent): void {
  switch (event.type) {
    case 'snapshot':
      mirror(event.snapshot);
      followSnapshot(event.snapshot);
      break;
    case 'outcome':
    case 'checked':
      report(event);
      break;
    case 'open':
      closeDialog();
      showServer(event.server);
      break;
  }
}

/** Subscribes before it asks, so that no change falls between the two. */
export async function connect(): Promise<void> {
  client.subscribe(receive);
  const reply = await run('snapshot', {});
  if (reply.ok && !useMirror.getState().snapshot) receive({ type: 'snapshot', snapshot: reply.value });
}
