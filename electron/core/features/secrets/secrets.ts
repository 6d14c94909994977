import { readDotenv } from '../../config/dotenv-file.ts';
import { literalSecrets } from '../../config/literal-secrets.ts';
import { serverNamed } from '../../config/lookup.ts';
import { toToml } from '../../config/plans/typed-values.ts';
import { readShape } from '../../config/shapes.ts';
import type { History } from '../../config/writing/history.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { spellPath } from '../../contract/key-path.ts';
import { serverShape } from '../../contract/keys.ts';
import { phrase } from '../../contract/messages/index.ts';
import { ProblemError, refuse, warning } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { createKeys, type Keys } from './keys/keys.ts';
import { detailsOf, movesOf } from './moves.ts';
import { movedNote, movingRewrites } from './plan.ts';
import { purgeHandlers, purgeValues } from './purge.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly dataFolder: string;
  readonly edit: Edit;
  history(): History;
};

export type Secrets = Feature<'secrets'> & Omit<Keys, 'handlers'> & { purge(values: readonly string[]): Promise<void> };

export function createSecrets(options: Options): Secrets {
  const { workspace, edit } = options;
  const keys = createKeys(options);
  const handlers: Handlers<'secrets'> = {
    async 'secrets.list'({ server }) {
      const config = await workspace.loadableConfig();
      const servers = server === undefined ? config.servers : [serverNamed(config, server)];
      return movesOf(
        config,
        servers.filter(({ plugin }) => !plugin),
        readDotenv(config.view.codexHome),
        (await workspace.environment()).variables,
      ).map((found) => ({
        server: found.server.name,
        path: found.path,
        layer: found.layer,
        move: 'variable' in found ? { variable: found.variable } : { obstacle: found.obstacle },
      }));
    },

    'secrets.among': ({ settings }) => literalSecrets(readShape(toToml(settings), serverShape, [], []) ?? {}).length,

    async 'secrets.move'({ server, path, ...writing }) {
      const { variables } = await workspace.environment();
      return edit(writing, (config, known) => {
        const dotenv = readDotenv(config.view.codexHome);
        const chosen = movesOf(config, [serverNamed(config, server)], dotenv, variables).filter(
          (found) => !path || spellPath(found.path) === spellPath(path),
        );
        const moves = chosen.filter((found) => 'variable' in found);
        const staying = chosen.filter((found) => 'obstacle' in found);
        const [first] = chosen;
        if (!first) refuse('no-such-key', { server });
        if (moves.length === 0 && 'obstacle' in first) throw new ProblemError(first.obstacle);
        return {
          change: phrase('change.keys-moved', { server, keys: moves.map((move) => spellPath(move.path)).join(', ') }),
          rewrites: movingRewrites(config, known(), moves, dotenv),
          notes: () => [movedNote(moves), ...staying.map((stuck) => warning('key-stays', detailsOf(stuck)))],
        };
      });
    },

    ...keys.handlers,
    ...purgeHandlers(options),
  };
  return { ...keys, handlers, purge: (values) => purgeValues(options, values) };
}
