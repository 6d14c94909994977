import { inSystem32, printedBy } from '../system/system-tools.ts';

const WINDOWS_KEY = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings';

/** `exempt` is spelled as in `NO_PROXY`. `setting` names it for the user. */
export type SystemProxy = { readonly setting: string; readonly address: string; readonly exempt?: string };

/** Reads what `scutil --proxy` prints. Codex ignores the exceptions that are listed there. */
export function macProxy(printed: string, protocol: string): SystemProxy | undefined {
  const prefix = protocol === 'https:' ? 'HTTPS' : 'HTTP';
  const value = (name: string): string | undefined => new RegExp(`^  ${prefix}${name} : (.+)`, 'm').exec(printed)?.[1];
  const [host, port] = [value('Proxy'), value('Port')];
  if (value('Enable') !== '1' || !host) return undefined;
  return { setting: 'System Settings', address: port ? `${host}:${port}` : host };
}

/** Reads what `reg query` prints. Codex makes nothing of a list with one proxy per protocol. */
export function windowsProxy(printed: string): SystemProxy | undefined {
  const value = (name: string): string =>
    new RegExp(`^ +${name} +REG_\\w+ +(.*)`, 'm').exec(printed)?.[1]?.trim() ?? '';
  const address = value('ProxyServer');
  if (!Number(value('ProxyEnable')) || !address || address.includes(';')) return undefined;
  return {
    setting: 'Internet Settings',
    address,
    exempt: value('ProxyOverride').replaceAll(';', ',').replaceAll('*.', ''),
  };
}

/** The fixed proxy in the system's settings. Codex runs no proxy script, and on Linux knows only the variables. */
export async function systemProxy({ protocol }: URL): Promise<SystemProxy | undefined> {
  if (process.platform === 'darwin') return macProxy(await printedBy('/usr/sbin/scutil', ['--proxy']), protocol);
  if (process.platform !== 'win32') return undefined;
  return windowsProxy(await printedBy(inSystem32('reg.exe'), ['query', WINDOWS_KEY]));
}
