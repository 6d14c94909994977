import type { Server } from '../../config/server.ts';
import type { Sandbox } from '../../config/wrappers/sandbox.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import type { Network, Reach } from '../../contract/sandbox.ts';
import { containerLimits } from './container.ts';
import { isWithin, type Places } from './places.ts';
import type { Findings } from './probe.ts';
import { accessIn } from './profile.ts';

export type Limits = Pick<Reach, 'files' | 'read' | 'write' | 'network' | 'proven' | 'warnings'>;

/** What a server reaches without a sandbox. */
export function unlimited(server: Server, { home }: Pick<Places, 'home'>): Limits {
  const { settings } = server;
  const isRemote = settings.url !== undefined || (settings.environment_id ?? 'local') !== 'local';
  const [files, network] = isRemote ? (['remote', 'remote'] as const) : (['all', 'on'] as const);
  const contained = isRemote ? undefined : containerLimits(server, home);
  return { files, network, read: [], write: [], ...contained, proven: false, warnings: [] };
}

function networkFound({ connects, proxy }: Findings, written: Network): Network {
  if (connects || proxy === 'passes') return 'on';
  if (proxy === 'none') return 'off';
  // Behind the proxy, a list that the entry does not spell out could hold any host.
  return typeof written === 'string' ? 'on' : written;
}

function sharesCodexHome(sandbox: Sandbox, { settings }: Server): boolean {
  if (sandbox.kind === 'patchbay' || settings.env?.CODEX_HOME) return false;
  return !sandbox.words.some((word) => word.startsWith('CODEX_HOME='));
}

/** What a sandbox holds its server to, by what the probe found in it. */
export function limitsOf(server: Server, sandbox: Sandbox, found: Findings, { home }: Places): Limits {
  const { read, write, network: written } = accessIn(sandbox);
  const network = networkFound(found, written);
  const opensHome = sandbox.kind === 'patchbay' && read.some((path) => isWithin(home, path));
  const leaks = {
    read: found.readsCodexHome || (found.readsHome && !opensHome),
    write: found.writesHome,
    network: sandbox.kind === 'patchbay' && written === 'off' && network !== 'off',
    keychain: found.reachesBus,
  };
  const warnings: Problem[] = [
    ...(typeof written !== 'string' && network === 'on'
      ? [warning('sandbox-hosts-ignored', { server: server.name })]
      : []),
    ...(sharesCodexHome(sandbox, server) ? [warning('sandbox-shares-home', { server: server.name })] : []),
    ...Object.entries(leaks).flatMap(([what, leaked]) => (leaked ? warning('sandbox-leaks', { what }) : [])),
  ];
  const files = found.readsHome || found.writesHome ? 'all' : 'home-closed';
  return { files, read, write, network, proven: warnings.length === 0, warnings };
}
