import { userFile } from '../config/layers.ts';
import { refuse } from '../contract/problem.ts';
import { homeFolder } from '../system/folders.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  async 'settings.open'({ workspace, host }, input) {
    const { view, sources } = workspace.config();
    const file = input.file ?? userFile(view.codexHome);
    if (!sources.some((source) => source.file === file)) refuse('not-a-config-file', { file });
    await host.desktop?.openFile(file);
  },

  'settings.warnings': ({ workspace }) => workspace.config().warnings,

  'projects.dependents': async ({ workspace, host }) =>
    (await import('../config/dependents.ts')).dependentsOf(workspace.config(), homeFolder(host.env)),
};
