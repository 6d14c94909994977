import { userFile } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { planForm, refuseAtKey } from '../../config/plans/form.ts';
import type { Server } from '../../config/server.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { settingsOf } from './origins.ts';

type Options = {
  readonly workspace: Workspace;
  readonly edit: Edit;
  openFile?(file: string): Promise<void>;
};

function serverIfNamed(config: Config, name: string | undefined): Server | undefined {
  return name === undefined ? undefined : serverNamed(config, name);
}

export function createSettings({ workspace, edit, openFile }: Options): Feature<'settings'> {
  const handlers: Handlers<'settings'> = {
    async 'settings.list'({ server, showSecrets = false }) {
      const config = await workspace.loadableConfig();
      return settingsOf(config, serverIfNamed(config, server), showSecrets);
    },

    'settings.change': ({ server, changes, ...writing }) =>
      edit(writing, (config) => {
        const plan = planForm(config, serverIfNamed(config, server), changes, writing.scope);
        if (writing.dryRun) refuseAtKey(config, plan);
        return plan;
      }),

    async 'settings.open'(input) {
      const { view, sources } = workspace.config();
      const file = input.file ?? userFile(view.codexHome);
      if (!sources.some((source) => source.file === file)) refuse('not-a-config-file', { file });
      await openFile?.(file);
    },

    'settings.warnings': () => workspace.config().warnings,
  };
  return { handlers };
}
