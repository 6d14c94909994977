import { expect, test } from 'vitest';
import { macProxy, windowsProxy } from '../../../electron/core/mcp/system-proxy.ts';

const scutil = `<dictionary> {
  ExceptionsList : <array> {
    0 : *.local
  }
  HTTPEnable : 0
  HTTPPort : 80
  HTTPProxy : off.example
  HTTPSEnable : 1
  HTTPSPort : 8443
  HTTPSProxy : proxy.example
}
`;

const reg = (enabled, server) =>
  [
    'HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings',
    `    ProxyEnable    REG_DWORD    0x${enabled}`,
    `    ProxyServer    REG_SZ    ${server}`,
    '    ProxyOverride    REG_SZ    *.corp.example;localhost',
    '',
  ].join('\r\n');

test('macOS has a proxy per protocol, each with a switch', () => {
  expect(macProxy(scutil, 'https:')).toEqual({ setting: 'System Settings', address: 'proxy.example:8443' });
  expect([macProxy(scutil, 'http:'), macProxy('', 'https:')]).toEqual([undefined, undefined]);
});

test('Windows has one proxy, and a list of exceptions', () => {
  expect(windowsProxy(reg(1, 'proxy.example:80'))).toMatchObject({
    address: 'proxy.example:80',
    exempt: 'corp.example,localhost',
  });
  for (const printed of [reg(0, 'proxy.example:80'), reg(1, 'http=a:80;https=a:443'), ''])
    expect(windowsProxy(printed)).toBeUndefined();
});
