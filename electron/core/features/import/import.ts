import { resolve } from 'node:path';
import { serverNamed } from '../../config/lookup.ts';
import { withoutPin } from '../../config/wrappers/pin.ts';
import type { Choice } from '../../contract/commands/import.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { type Batch, BRIDGE, CONNECTION } from '../../contract/import.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import { tryServer } from '../definitions/definitions.ts';
import { keepingInKeychain } from '../secrets/keys/new-keys.ts';
import { countByClient, createBatches } from './batches.ts';
import { clientFiles, originOf } from './clients.ts';
import { offersOf } from './convert.ts';
import { exportServers } from './export.ts';
import { entriesInFile, findEntries } from './files.ts';
import { withKeysByName } from './keys-by-name.ts';
import type { Folders, Settings } from './offer.ts';
import { type Reading, readServers } from './paste.ts';
import { planImport } from './plan.ts';
import { createRegistry } from './registry/registry.ts';
import { candidateOf, isInView, review } from './review.ts';
import { withSecretsMoved } from './secrets.ts';
import { hasDirectAddress } from './sse.ts';

type Options = {
  readonly workspace: Workspace;
  readonly dataFolder: string;
  readonly home: string;
  readonly env: Variables;
  readonly edit: Edit;
  supervisor(): Promise<Supervisor>;
};

export function createImport(options: Options): Feature<'import'> {
  const { workspace, dataFolder, home, env, edit } = options;
  const batches = createBatches((project) => isInView(workspace.config(), project));
  const folders = (): Folders => ({ home, project: workspace.config().view.project });

  function hold(source: 'apps' | 'text', { entries, problems }: Reading): Batch {
    return batches.hold(source, offersOf(entries, folders()), problems);
  }

  /** A candidate that lacks nothing. */
  async function complete(
    batch: number,
    id: number,
    choices?: Choice[],
  ): Promise<{ name: string; settings: Settings }> {
    const one = review(await workspace.loadableConfig(), batches.offersIn(batch), choices)[id];
    if (!one?.settings || one.problem) return refuse('import-expired');
    if (one.unanswered.length > 0) refuse('import-unanswered', { ids: one.unanswered.join(', ') });
    return { name: one.name, settings: one.settings };
  }

  const handlers: Handlers<'import'> = {
    ...createRegistry({ workspace, dataFolder, batches, folders }),

    async 'import.find'({ client }) {
      const { variables } = await workspace.environment();
      const files = clientFiles(variables, folders().project).filter((one) => !client || one.client === client);
      return hold('apps', await findEntries(files));
    },

    async 'import.lacking'() {
      const { variables } = await workspace.environment();
      const { entries } = await findEntries(clientFiles(variables, folders().project));
      const offers = offersOf(entries, folders());
      const reviewed = review(await workspace.loadableConfig(), offers);
      return countByClient(offers.filter((_, id) => ['ready', 'needs-answer'].includes(reviewed[id]?.status ?? '')));
    },

    async 'import.file'(input) {
      const file = resolve(input.file);
      return hold('text', await entriesInFile({ ...originOf(file, env), file }));
    },

    'import.text': async ({ text, file }) => hold('text', await readServers(text, file)),

    async 'import.one'({ text }) {
      const { entries, problems } = await readServers(text, undefined, !text.trim().includes('\n'));
      const offers = offersOf(entries, folders());
      const [one, ...others] = review(await workspace.loadableConfig(), offers, [{ id: 0, name: 'server' }]);
      if (!one || others.length > 0) refuse('import-several', { count: offers.length });
      if (one.problem) throw new ProblemError(one.problem);
      if (one.unanswered.includes(CONNECTION)) refuse('import-needs-connection');
      if (one.unanswered.length > 0) refuse('import-unanswered', { ids: one.unanswered.join(', ') });
      return { settings: one.settings ?? {}, notes: one.notes, problems };
    },

    async 'import.preview'({ batch, choices, showSecrets, dotenv, keychain, scope }) {
      const config = await workspace.loadableConfig();
      const reviewed = review(config, batches.offersIn(batch), choices, scope);
      const keep = keychain ? await keepingInKeychain(workspace) : undefined;
      const inherited = (dotenv || keep) && (await workspace.environment()).variables;
      const shown = inherited ? withSecretsMoved(config, reviewed, { scope, inherited, keep }) : reviewed;
      return shown.map((one) => candidateOf(one, showSecrets));
    },

    async 'import.try'({ batch, choices, id }) {
      const { name, settings } = await complete(batch, id, choices);
      return tryServer(options, name, settings);
    },

    async 'import.connection'({ batch, choices = [], id }) {
      const own = choices.find((choice) => choice.id === id);
      const by = (way: string): ReturnType<typeof complete> =>
        complete(batch, id, [{ ...own, id, answers: { ...own?.answers, [CONNECTION]: way } }]);
      const [{ name, settings }, bridged] = await Promise.all([by('direct'), by(BRIDGE)]);
      const statusAt = async (url: string): Promise<string> =>
        (await tryServer(options, name, { ...settings, url })).result.status;
      return (await hasDirectAddress(settings, bridged.settings, statusAt)) ? 'direct' : BRIDGE;
    },

    'import.apply': ({ batch, choices, ...writing }) =>
      edit(writing, (config) =>
        planImport(config, review(config, batches.offersIn(batch), choices, writing.scope), writing.scope),
      ),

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
