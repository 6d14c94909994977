import { startNpmRegistry } from '../../support/npm-registry.ts';
import { scratch } from '../../support/scratch.ts';
import { tool } from '../context-servers.ts';

const reads = { annotations: { readOnlyHint: true } };
const harmless = { annotations: { destructiveHint: false, openWorldHint: false } };
export const FIRST = { tools: [tool('find', reads), tool('mark', reads), tool('old')] };
export const SECOND = {
  tools: [
    tool('find', { ...reads, description: 'Finds more.' }),
    tool('mark', harmless),
    tool('peek', reads),
    tool('wipe'),
  ],
};

/** A user who has pinned the first version of a package. */
export async function userWithNotes() {
  const user = scratch();
  const registry = await startNpmRegistry(user);
  registry.publish('@acme/notes', '1.2.0', FIRST);
  const config = `# Mine.\n[mcp_servers.notes]\ncommand = 'npx'\nargs = [ "-y", "@acme/notes@1.2.0" ] # pinned\nstartup_timeout_sec = 120\n`;
  user.write(user.configFile, config);
  return { user, registry, config };
}
