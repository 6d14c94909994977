import tls from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../../support/scratch.ts';

test.for([
  ['prints a certificate', true],
  ['is blocked', false],
])('on Windows with an older Node, the store is known if PowerShell %s: %s', async ([, works]) => {
  const user = scratch();
  const root = tls.rootCertificates[0].replaceAll('\n', '\r\n');
  const script = works ? `cat "${user.write('roots', `${root}\r\n`)}"` : 'exit 1';
  user.write('System32/WindowsPowerShell/v1.0/powershell.exe', `#!/bin/sh\n${script}\n`, 0o755);
  const createSecureContext = vi.fn(tls.createSecureContext);
  vi.resetModules();
  vi.doMock('node:tls', () => ({ default: { rootCertificates: [], createSecureContext } }));
  const { knowsSystemAuthorities, trustedAuthorities } = await import('../../../electron/core/mcp/certificates.ts');
  vi.stubEnv('SystemRoot', user.home);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => {
    platform.mockRestore();
    vi.unstubAllEnvs();
  });

  await trustedAuthorities(() => undefined, true);
  expect(createSecureContext).toHaveBeenCalledWith({ ca: works ? [root] : [] });
  expect(knowsSystemAuthorities()).toBe(works);
});
