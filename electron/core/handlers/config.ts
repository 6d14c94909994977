import { userFile } from '../config/layers.ts';
import { refuse } from '../contract/problem.ts';
import type { HandlersOf } from './handler.ts';

export const configHandlers: HandlersOf<'snapshot' | 'config'> = {
  snapshot: (core) => core.snapshot(),

  async 'config.open'({ workspace, host }, input) {
    const { view, layers } = workspace.config();
    const file = input.file ?? userFile(view.codexHome);
    if (!layers.some((layer) => layer.file === file)) refuse('not-a-config-file', { file });
    await host.desktop?.openFile(file);
  },
};
