import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import tls from 'node:tls';
import type { CodexVariables } from '../config/variables.ts';
import { refuse } from '../contract/problem.ts';
import { lazy } from '../system/lazy.ts';
import { inSystem32, printedBy } from '../system/system-tools.ts';

/** Where the Linux distributions keep the authorities that the system trusts. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
/** OpenSSL looks a certificate up by the hash of its subject, so no other file in a folder counts. */
const HASHED_NAME = /^[\da-f]{8}\.\d+$/;

/** Only Node 22.15 and later can read the keychain and the Windows store. */
const { getCACertificates } = tls as { getCACertificates?(store: 'system'): string[] };

/** The user's store includes the machine's. */
const LIST_WINDOWS_ROOTS = `Get-ChildItem Cert:/CurrentUser/Root | ForEach-Object {
  '-----BEGIN CERTIFICATE-----'; [Convert]::ToBase64String($_.RawData, 'InsertLineBreaks'); '-----END CERTIFICATE-----' }`;
let windowsRoots: readonly string[] = [];

/** For an older Node. macOS has no such way: `security` lists a keychain's certificates whether trusted or not. */
const askPowerShell = lazy(async () => {
  const program = inSystem32('WindowsPowerShell/v1.0/powershell.exe');
  const printed = await printedBy(program, ['-NoProfile', '-NonInteractive', '-Command', LIST_WINDOWS_ROOTS]);
  windowsRoots = printed.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
});

export function knowsSystemAuthorities(): boolean {
  return process.platform === 'linux' || getCACertificates !== undefined || windowsRoots.length > 0;
}

/** Parsing the authorities takes longer than a handshake, so servers share the result. */
let latest: { readonly pem: string; readonly context: tls.SecureContext } | undefined;

function readAll(files: readonly string[]): Promise<string[]> {
  return Promise.all(files.map((file) => readFile(file, 'utf8').catch(() => '')));
}

async function hashedFiles(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => HASHED_NAME.test(name)).map((name) => join(folder, name));
}

async function systemAuthorities(variables: CodexVariables): Promise<readonly string[]> {
  if (process.platform !== 'linux') {
    if (process.platform === 'win32' && !getCACertificates) await askPowerShell();
    return [...tls.rootCertificates, ...(getCACertificates?.('system') ?? windowsRoots)];
  }
  const bundle = BUNDLES.find((file) => existsSync(file));
  const inFolders = await Promise.all((variables('SSL_CERT_DIR')?.split(delimiter) ?? []).map(hashedFiles));
  const added = await readAll([variables('SSL_CERT_FILE') || [], ...inFolders].flat());
  return [...(bundle ? await readAll([bundle]) : tls.rootCertificates), ...added];
}

/** The authorities that Codex trusts: the system's, and those in the file that its variables name. */
export async function trustedAuthorities(variables: CodexVariables, isSecure: boolean): Promise<tls.ConnectionOptions> {
  const file = variables('CODEX_CA_CERTIFICATE') || variables('SSL_CERT_FILE');
  const named = file ? [await readFile(file, 'utf8').catch(() => refuse('certificates-unreadable', { file }))] : [];
  if (!isSecure) return {};
  const ca = [...new Set([...(await systemAuthorities(variables)), ...named])];
  const pem = ca.join();
  if (latest?.pem !== pem) latest = { pem, context: tls.createSecureContext({ ca }) };
  return { secureContext: latest.context };
}
