import { startDaemon } from '../support/daemon.ts';
import { directCall, outputText } from '../support/mock-model.ts';
import type { Scratch } from '../support/scratch.ts';

/** What the server `notes` answers when the real Codex calls it. */
export async function versionInCodex(user: Scratch) {
  const daemon = await startDaemon(user);
  try {
    const { outputs } = await (await daemon.openThread()).turn([directCall('notes', 'version')]);
    return outputText(outputs[0]);
  } finally {
    await daemon.stop();
  }
}
