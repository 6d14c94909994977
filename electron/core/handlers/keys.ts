import { dotenvValues, readDotenv } from '../config/dotenv-file.ts';
import { literalSecrets } from '../config/literal-secrets.ts';
import { loadable, serverNamed } from '../config/lookup.ts';
import { toToml } from '../config/plans/typed-values.ts';
import { variablesRead } from '../config/server.ts';
import { readShape } from '../config/shapes.ts';
import { spellPath } from '../contract/key-path.ts';
import { serverShape } from '../contract/keys.ts';
import { phrase } from '../contract/messages/index.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import { dropLastGood } from '../features/doctor/last-good.ts';
import { movesOf } from '../features/secrets/moves.ts';
import { movedNote, movingRewrites } from '../features/secrets/plan.ts';
import { edit } from '../runtime/editing/edit.ts';
import type { Handlers } from './handler.ts';

/** Whether a file's text holds a value that the server gets from `.env`, as it is or as TOML would escape it. */
function secretTest({ workspace }: Core, server: string): ((text: string | Buffer) => boolean) | undefined {
  const config = workspace.config();
  const values = dotenvValues(readDotenv(config.view.codexHome));
  const secrets = variablesRead(serverNamed(config, server).settings).flatMap((name) => values.get(name) || []);
  const spellings = secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  return secrets.length > 0 ? (text) => spellings.some((spelling) => text.includes(spelling)) : undefined;
}

async function entriesHolding(core: Core, holds: ReturnType<typeof secretTest>): Promise<string[]> {
  if (!holds) return [];
  return [...(await core.history()).walk()]
    .filter(({ revisions }) => revisions.some(({ before, after }) => holds(before ?? '') || holds(after ?? '')))
    .map(({ id }) => id);
}

export const handlers: Handlers = {
  async 'secrets.list'({ workspace }, { server }) {
    const config = loadable(await workspace.settledConfig());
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

  'secrets.among': (_core, { settings }) =>
    literalSecrets(readShape(toToml(settings), serverShape, [], []) ?? {}).length,

  async 'secrets.move'(core, { server, path, ...writing }) {
    const { variables } = await core.workspace.environment();
    return edit(core, writing, (config, known) => {
      const dotenv = readDotenv(config.view.codexHome);
      const chosen = movesOf(config, [serverNamed(config, server)], dotenv, variables).filter(
        (found) => !path || spellPath(found.path) === spellPath(path),
      );
      const moves = chosen.filter((found) => 'variable' in found);
      const [first] = chosen;
      if (!first) refuse('no-such-key', { server });
      if (moves.length === 0 && 'obstacle' in first) throw new ProblemError(first.obstacle);
      return {
        change: phrase('change.keys-moved', { server, keys: moves.map((move) => spellPath(move.path)).join(', ') }),
        rewrites: movingRewrites(config, known(), moves, dotenv),
        notes: () => [movedNote(moves)],
      };
    });
  },

  'secrets.inHistory': async (core, { server }) => (await entriesHolding(core, secretTest(core, server))).length,

  async 'secrets.purge'(core, { server }) {
    const holds = secretTest(core, server);
    const [history, entries] = await Promise.all([core.history(), entriesHolding(core, holds)]);
    for (const id of entries) history.drop(id);
    if (holds) dropLastGood(core.dataFolder, holds);
    return entries.length;
  },
};
