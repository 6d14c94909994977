import { resolve } from 'node:path';
import { serverNamed } from '../../config/lookup.ts';
import { withoutPin } from '../../config/wrappers/pin.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import type { Batch } from '../../contract/import.ts';
import { type Problem, refuse } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import { keepingInKeychain } from '../secrets/keys/new-keys.ts';
import { createBatches } from './batches.ts';
import { clientFiles, originOf } from './clients.ts';
import { type Entry, offerOf } from './convert.ts';
import { exportServers } from './export.ts';
import { entriesInFile, findEntries } from './files.ts';
import { withKeysByName } from './keys-by-name.ts';
import type { Folders } from './offer.ts';
import { entriesInText } from './paste.ts';
import { planImport } from './plan.ts';
import { createRegistry } from './registry/registry.ts';
import { candidateOf, review } from './review.ts';
import { withSecretsMoved } from './secrets.ts';

type Options = {
  readonly workspace: Workspace;
  readonly dataFolder: string;
  readonly home: string;
  readonly env: Variables;
  readonly edit: Edit;
};

export function createImport({ workspace, dataFolder, home, env, edit }: Options): Feature<'import'> {
  const batches = createBatches();
  const folders = (): Folders => ({ home, project: workspace.config().view.project });

  function hold(entries: readonly Entry[], problems?: readonly Problem[]): Batch {
    const known = folders();
    return batches.hold(
      entries.map((entry) => offerOf(entry, known)),
      problems,
    );
  }

  const handlers: Handlers<'import'> = {
    ...createRegistry({ workspace, dataFolder, batches, folders }),

    async 'import.find'({ client }) {
      const { variables } = await workspace.environment();
      const files = clientFiles(variables, folders().project).filter((one) => !client || one.client === client);
      const { entries, problems } = await findEntries(files);
      return hold(entries, problems);
    },

    async 'import.file'(input) {
      const file = resolve(input.file);
      return hold(await entriesInFile({ ...originOf(file, env), file }));
    },

    'import.text': async ({ text, file }) => hold(await entriesInText(text, file)),

    async 'import.preview'({ batch, choices, showSecrets, dotenv, keychain }) {
      const config = await workspace.loadableConfig();
      const reviewed = review(config, batches.offersIn(batch), choices);
      const keep = keychain ? await keepingInKeychain(workspace) : undefined;
      const shown =
        dotenv || keep ? withSecretsMoved(config, reviewed, (await workspace.environment()).variables, keep) : reviewed;
      return shown.map((one) => candidateOf(one, showSecrets));
    },

    'import.apply': ({ batch, choices, ...writing }) =>
      edit(writing, (config) => planImport(config, review(config, batches.offersIn(batch), choices), writing.scope)),

    async 'import.export'({ servers: names, format, released }) {
      const config = await workspace.loadableConfig();
      const servers = names?.map((name) => serverNamed(config, name)) ?? config.servers.filter(({ plugin }) => !plugin);
      const unpinned = servers.map((one) => ({
        ...one,
        settings: withoutPin(withKeysByName(config.view.codexHome, one), config.layers, one.name, home),
      }));
      return servers.length > 0 ? exportServers(unpinned, format, released) : refuse('export-nothing');
    },
  };
  return { handlers };
}
