import { dotenvValues, readDotenv } from '../../../config/dotenv-file.ts';
import { storedItems } from '../../../config/keychain-folder.ts';
import { knownStacks } from '../../../config/known-views.ts';
import type { Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { serverNamed } from '../../../config/lookup.ts';
import { readSource } from '../../../config/source.ts';
import type { Plan } from '../../../config/writing/plan.ts';
import { tagOf } from '../../../config/writing/untouched-lines.ts';
import { ACCESS_TOKEN, type ChosenStore, isLeftOver, type StoredKey } from '../../../contract/api-keys.ts';
import type { Handlers } from '../../../contract/commands/index.ts';
import type { apiKeyCommands } from '../../../contract/commands/secrets.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type KeyPath, type Problem, problemOf, refuse, warning } from '../../../contract/problem.ts';
import type { Edit } from '../../../runtime/editing/editor.ts';
import type { PreferenceStore } from '../../../runtime/preferences.ts';
import type { Workspace } from '../../../runtime/workspace/workspace.ts';
import type { Variables } from '../../../system/environment.ts';
import { obstacleToItem, readItem } from '../../../system/keychain-items.ts';
import { inventoryOf, keysInDotenv } from './inventory.ts';
import { type Carried, planMoveTo, planRemove, planSet } from './plans.ts';
import { keychainAccess, obstacleToFetching, secretIn } from './to-keychain.ts';
import { idOf, slotName, slotNamed, type Use, usesIn, usesOf } from './uses.ts';

type Options = { readonly workspace: Workspace; readonly preferences: PreferenceStore; readonly edit: Edit };

export type Keys = {
  readonly handlers: Pick<Handlers<'secrets'>, keyof typeof apiKeyCommands>;
  /** A warning for each stored key that nothing uses. It does not touch the keychain. */
  leftOver(config: Config): Problem[];
  /** Plans the move to `.env` of the keys at these paths, which were typed where a variable's name belongs. */
  storingStrayKeys(): Promise<(config: Config, stacks: readonly Stack[], paths: readonly KeyPath[]) => Plan>;
  /** The values in the keychain, by the tags that stand for them in history. One that cannot be read is left out. */
  valuesByTag(): Promise<Record<string, string>>;
};

/** The uses that a move takes along. Of several that fill one slot, the first is the one that counts. */
function usesToMove(config: Config, name: string, key: string | undefined, to: ChosenStore): Use[] {
  const server = serverNamed(config, name);
  const all = usesIn(config);
  const within = all.filter((use) => use.server === server && (key ?? use.path[0]) === use.path[0]);
  const slots = key === undefined || within.length > 0 ? within : [slotNamed(all, server, key)];
  return [...new Set(slots.flatMap((slot) => usesOf(all, slot).slice(0, 1)))].filter(
    ({ store }) => store !== to && (store !== 'environment' || key !== undefined),
  );
}

function strayKeysIn(config: Config): (Carried & { readonly path: KeyPath })[] {
  return usesIn(config).flatMap((use) =>
    use.store === 'config' && use.typedInto
      ? { use, value: use.value, path: ['mcp_servers', use.server.name, ...use.typedInto] }
      : [],
  );
}

async function problemWith(use: Use | undefined, env: Variables): Promise<Problem | undefined> {
  if (use?.store === 'keychain')
    return obstacleToItem({ tool: use.tool, env }, { item: use.item, name: slotName(use) });
  return use?.store === 'environment' && !env[use.variable] ? warning('key-unset', { name: use.variable }) : undefined;
}

export function createKeys({ workspace, preferences, edit }: Options): Keys {
  function stacksOf(config: Config): ReturnType<typeof knownStacks> {
    return knownStacks(config, preferences.get().knownFolders ?? [], readSource);
  }

  const handlers: Keys['handlers'] = {
    async 'secrets.keys'({ server }) {
      const [config, { variables }] = await Promise.all([workspace.loadableConfig(), workspace.environment()]);
      if (server !== undefined) serverNamed(config, server);
      const uses = usesIn(config);
      const keys = inventoryOf(config, stacksOf(config)).filter(
        ({ users }) => server === undefined || users.some((user) => user.server === server),
      );
      return Promise.all(
        keys.map(async (key): Promise<StoredKey> => {
          const problem = await problemWith(
            uses.find((use) => idOf(use) === key.id),
            variables,
          );
          return { ...key, ...(problem && { problem }) };
        }),
      );
    },

    async 'secrets.keychain'({ server, name = ACCESS_TOKEN }) {
      const access = await keychainAccess(workspace);
      if (server === undefined) return access.obstacle ?? null;
      const config = await workspace.loadableConfig();
      const slot = slotNamed(usesIn(config), serverNamed(config, server), name);
      return obstacleToFetching(config, stacksOf(config), slot, access) ?? null;
    },

    async 'secrets.set'({ server, name, value, store, forAll, ...writing }) {
      if (!value.trim()) refuse('key-empty');
      const access = await keychainAccess(workspace);
      return edit(writing, (config, known) => {
        const slot = slotNamed(usesIn(config), serverNamed(config, server), name);
        return planSet({ config, stacks: known(), access }, { slot, value: value.trim(), store, forAll });
      });
    },

    async 'secrets.moveTo'({ server, name, store, ...writing }) {
      const access = await keychainAccess(workspace);
      const fetched = new Map<string, string>();
      for (const use of usesToMove(await workspace.loadableConfig(), server, name, store)) {
        if (use.store !== 'keychain') continue;
        fetched.set(use.item, await readItem({ ...access, tool: use.tool }, { item: use.item, name: slotName(use) }));
      }
      return edit(writing, (config, known) => {
        const dotenv = dotenvValues(readDotenv(config.view.codexHome));
        const carried = usesToMove(config, server, name, store).map((use): Carried => {
          if (use.store === 'config') return { use, value: use.value };
          if (use.store === 'keychain') return { use, value: fetched.get(use.item) ?? refuse('key-gone') };
          const value =
            (dotenv.get(use.variable) ?? access.env[use.variable]) || refuse('key-unset', { name: use.variable });
          return { use, value: use.isBearer ? `Bearer ${value}` : value };
        });
        if (carried.length === 0) refuse('no-key-to-move', { server });
        return planMoveTo({ config, stacks: known(), access }, carried, store);
      });
    },

    async 'secrets.remove'({ ids, server, ...writing }) {
      const access = await keychainAccess(workspace);
      return edit(writing, (config, known) => planRemove({ config, stacks: known(), access }, ids, server));
    },
  };

  return {
    handlers,
    async storingStrayKeys() {
      const access = strayKeysIn(workspace.config()).length > 0 ? await keychainAccess(workspace) : undefined;
      return (config, stacks, paths) => {
        const wanted = paths.map(spellPath);
        const carried = strayKeysIn(config).filter(({ path }) => wanted.includes(spellPath(path)));
        if (!access || carried.length === 0 || config.problems.length > 0) refuse('repair-waits');
        return planMoveTo({ config, stacks, access }, carried, 'dotenv');
      };
    },
    async valuesByTag() {
      const items = storedItems(workspace.config().view.codexHome);
      if (items.length === 0) return {};
      const access = await keychainAccess(workspace);
      const values: string[] = [];
      for (const item of items) {
        const value = await readItem(access, { item, name: item }).catch(problemOf);
        if (typeof value === 'string') values.push(secretIn(value));
        // Each further item would ask for the password again.
        else if (value.code !== 'key-not-in-keychain') break;
      }
      return Object.fromEntries(values.map((value) => [tagOf(value), value]));
    },
    leftOver(config) {
      const { codexHome } = config.view;
      // Most people store no key, and looking through their projects takes time.
      if (storedItems(codexHome).length === 0 && keysInDotenv(config).length === 0) return [];
      return inventoryOf(config, stacksOf(config))
        .filter(isLeftOver)
        .map(({ name, store }) => warning('key-left-over', { name, store }));
    },
  };
}
