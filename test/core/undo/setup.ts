import { join } from 'node:path';
import { openApp } from '../../support/app.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';

const program = join(import.meta.dirname, '../../bench/programs/catalogue-server.mjs');

/** A server of three tools. `tag` tells it from the others under any name. */
export const launch = (tag: string) => ({ command: 'node', args: [program, '3', tag] });
export const server = (name: string) =>
  `[mcp_servers.${name}]\ncommand = "node"\nargs = ${JSON.stringify(launch(name).args)}\n`;

/** A user in a trusted project. Codex is left out, since reading each edit back would take most of the time. */
export function editing(config: string) {
  const user = scratch();
  const { folder, file } = project(user, 'site', '');
  user.write(user.configFile, `${trusting(folder)}\n${config}`);
  const app = openApp(user, { project: folder, env: { PATCHBAY_CODEX: join(user.root, 'no-codex') } });
  const byHand = (change: (text: string) => string, path = user.configFile) =>
    user.write(path, change(user.read(path)));
  return { user, app, folder, file, byHand, original: user.read() };
}
