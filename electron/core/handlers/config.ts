import { userFile } from '../config/layers.ts';
import { refuse } from '../contract/problem.ts';
import { homeFolder } from '../folders.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers<'config'> = {
  async 'config.open'({ workspace, host }, input) {
    const { view, sources } = workspace.config();
    const file = input.file ?? userFile(view.codexHome);
    if (!sources.some((source) => source.file === file)) refuse('not-a-config-file', { file });
    await host.desktop?.openFile(file);
  },

  'config.warnings': ({ workspace }) => workspace.config().warnings,

  'config.dependents': async ({ workspace, host }) =>
    (await import('../config/dependents.ts')).dependentsOf(workspace.config(), homeFolder(host.env)),
};
