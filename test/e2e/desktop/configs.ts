import { serversToml } from '../../support/servers.ts';

/** A server that exits at once, saying `words`. */
export const failing = (name: string, settings = {}, words = 'no luck') =>
  serversToml({ [name]: { command: 'sh', args: ['-c', 'echo "$0" >&2; exit 1', words], ...settings } });
