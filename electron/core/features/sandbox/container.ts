import { isAbsolute, resolve, win32 } from 'node:path';
import type { Server } from '../../config/server.ts';
import type { Reach } from '../../contract/sandbox.ts';
import { containerOptions } from '../diagnosis/runners.ts';
import { isWithin } from './places.ts';

type Mount = { readonly source: string; readonly isReadOnly: boolean };

/** With these a container can get at files that none of its mounts names. */
const OPENS_ALL = /^--(?:privileged(?:=true)?$|(?:volumes-from|use-api-socket|rootfs)\b)/;
/** Whoever can talk to the engine can start a container with any folder in it. */
const ENGINE_SOCKET = /(?:docker|podman|containerd)\.sock$|docker_engine$|^(?:\/var)?\/run\/?$/;

function valuesOf(options: readonly string[], name: RegExp): string[] {
  return options.flatMap((word, index) => {
    const [, flag = '', joined] = /^(--[\w-]+|-[itdPq]*[a-z])=?(.*)/s.exec(word) ?? [];
    return name.test(flag) ? joined || (options[index + 1] ?? []) : [];
  });
}

/** `SOURCE:TARGET:OPTIONS`, where a source may start with a drive. A target alone opens nothing. */
function volumeOf(text: string): Mount {
  const [, source = '', rest = ''] = /^((?:[A-Za-z]:(?=[\\/].*:))?[^:]*):(.*)/s.exec(text) ?? [];
  return { source, isReadOnly: /[:,]ro(?:,|$)/.test(rest) };
}

function mountOf(text: string): Mount {
  const [, source = ''] = /\bdevice=([^,"]*)/.exec(text) ?? /(?:^|,)"?(?:source|src)=([^,"]*)/i.exec(text) ?? [];
  return { source, isReadOnly: /(?:^|,)(?:ro|readonly)(?:=(?:true|1))?(?:,|$)/i.test(text) };
}

/** What the options of a `docker run` open. Nothing for any other command. */
export function containerLimits(
  server: Server,
  home: string,
): Pick<Reach, 'files' | 'read' | 'write' | 'network'> | undefined {
  const at = containerOptions(server);
  if (!at) return undefined;
  const { args = [], cwd } = server.settings;
  const options = args.slice(at.from, at.to);
  const mounts = [
    ...valuesOf(options, /^(?:-[itdPq]*v|--volume)$/).map(volumeOf),
    ...valuesOf(options, /^--mount$/).map(mountOf),
  ]
    // Any other source names a volume of the engine's own.
    .filter(({ source }) => source.startsWith('.') || win32.isAbsolute(source))
    .map((mount) => (cwd && mount.source.startsWith('.') ? { ...mount, source: resolve(cwd, mount.source) } : mount));
  const networks = valuesOf(options, /^--net(?:work)?$/);
  const network = networks.length > 0 && networks.every((name) => name === 'none') ? 'off' : 'on';
  if (options.some((word) => OPENS_ALL.test(word)) || mounts.some(({ source }) => ENGINE_SOCKET.test(source)))
    return { files: 'all', read: [], write: [], network: 'on' };
  if (mounts.some(({ source }) => isAbsolute(source) && isWithin(home, source)))
    return { files: 'all', read: [], write: [], network };
  const sources = (isReadOnly: boolean): string[] =>
    mounts.flatMap((mount) => (mount.isReadOnly === isReadOnly ? mount.source : []));
  return { files: 'container', read: sources(true), write: sources(false), network };
}
