import { resolve } from 'node:path';
import { loadable, serverNamed } from '../config/lookup.ts';
import { withoutPin } from '../config/plans/wrapping.ts';
import type { Batch } from '../contract/import.ts';
import { type Problem, refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { foldersOf, holdBatch, offersIn } from '../features/import/batches.ts';
import { clientFiles, originOf } from '../features/import/clients.ts';
import { type Entry, offerOf } from '../features/import/convert.ts';
import { exportServers } from '../features/import/export.ts';
import { entriesInFile, findEntries } from '../features/import/files.ts';
import { entriesInText } from '../features/import/paste.ts';
import { planImport } from '../features/import/plan.ts';
import { candidateOf, review } from '../features/import/review.ts';
import { withSecretsMoved } from '../features/import/secrets.ts';
import { edit } from '../runtime/editing/edit.ts';
import type { Handlers } from './handler.ts';

function hold(core: Core, entries: readonly Entry[], problems?: readonly Problem[]): Batch {
  const folders = foldersOf(core);
  const offers = entries.map((entry) => offerOf(entry, folders));
  return holdBatch(core, offers, problems);
}

export const handlers: Handlers = {
  async 'import.find'(core, { client }) {
    const { variables } = await core.workspace.environment();
    const files = clientFiles(variables, foldersOf(core).project).filter((one) => !client || one.client === client);
    const { entries, problems } = await findEntries(files);
    return hold(core, entries, problems);
  },

  async 'import.file'(core, input) {
    const file = resolve(input.file);
    return hold(core, await entriesInFile({ ...originOf(file, core.host.env), file }));
  },

  'import.text': async (core, { text, file }) => hold(core, await entriesInText(text, file)),

  async 'import.preview'(core, { batch, choices, showSecrets, dotenv }) {
    const config = loadable(await core.workspace.settledConfig());
    const reviewed = review(config, offersIn(core, batch), choices);
    const shown = dotenv
      ? withSecretsMoved(config, reviewed, (await core.workspace.environment()).variables)
      : reviewed;
    return shown.map((one) => candidateOf(one, showSecrets));
  },

  'import.apply': (core, { batch, choices, ...writing }) =>
    edit(core, writing, (config) => planImport(config, review(config, offersIn(core, batch), choices), writing.scope)),

  async 'import.export'(core, { servers: names, format }) {
    const config = loadable(await core.workspace.settledConfig());
    const servers = names?.map((name) => serverNamed(config, name)) ?? config.servers.filter(({ plugin }) => !plugin);
    const { home } = foldersOf(core);
    const unpinned = servers.map((one) => ({
      ...one,
      settings: withoutPin(one.settings, config.layers, one.name, home),
    }));
    return servers.length > 0 ? exportServers(unpinned, format) : refuse('export-nothing');
  },
};
