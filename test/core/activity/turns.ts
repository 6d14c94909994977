import { onTestFinished } from 'vitest';
import { patchbay } from '../../support/app.ts';
import { startDaemon } from '../../support/daemon.ts';
import { project, trusting } from '../../support/layers.ts';
import { directCall, script } from '../../support/mock-model.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { offering, tool } from '../context-servers.ts';

export const KEY = 'kit-key-4f9a1c77d2e0';

const reads = { annotations: { readOnlyHint: true } };
/** The arguments that make the mirror server answer with this text. */
export const answer = (text: string, rest = {}) => ({
  result: JSON.stringify({ content: [{ type: 'text', text }], ...rest }),
});
export const ofTokens = (tokens: number) => answer('word'.repeat(tokens));
export const DIRECT = { ephemeral: false, model: 'unknown-model' };

/** A user whose real Codex has made direct, script, failed, declined and cut calls in two projects, each with a `db`. */
export async function userWithTurns() {
  const user = scratch();
  const db = (id: string) => serversToml({ db: offering(user, id, [tool('query', reads)]) });
  const [shop, blog] = ['shop', 'blog'].map((name) => project(user, name, db(name)));
  const kit = offering(user, 'kit', [tool('read', reads), tool('write'), tool('idle')]);
  user.write(
    user.configFile,
    serversToml({ kit: { ...kit, env: { KIT_KEY: KEY } } }) + trusting(shop.folder, blog.folder),
  );
  const [daemon] = await Promise.all([startDaemon(user), patchbay(user, ['check'])]);
  onTestFinished(daemon.stop);

  const inShop = await daemon.openThread({
    ...DIRECT,
    cwd: shop.folder,
    approvalPolicy: 'on-request',
    sandbox: 'read-only',
  });
  const { outputs } = await inShop.turn(
    [
      directCall('kit', 'read', ofTokens(100)),
      directCall('kit', 'read', ofTokens(50_000)),
      directCall('kit', 'read', { ...answer(`Bad ${KEY}`, { isError: true }), path: 'a.txt', password: 'hunter2' }),
      directCall('kit', 'write'),
      directCall('db', 'query', ofTokens(10)),
    ],
    async () => 'decline',
  );
  const inBlog = await daemon.openThread({ ephemeral: false, cwd: blog.folder });
  const calling = (name: string, tokens: number) => `await tools.mcp__${name}(${JSON.stringify(ofTokens(tokens))});`;
  await inBlog.turn([
    script(`${calling('kit__read', 2000)}${calling('db__query', 20)}${calling('db__query', 30)}text("ok")`),
  ]);
  return { user, daemon, shop, blog, inShop, outputs };
}
