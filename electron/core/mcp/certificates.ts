import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import tls from 'node:tls';
import type { CodexVariables } from '../config/variables.ts';
import { refuse } from '../contract/problem.ts';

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

export function knowsSystemAuthorities(): boolean {
  return process.platform === 'linux' || getCACertificates !== undefined;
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
    return [...tls.rootCertificates, ...(getCACertificates?.('system') ?? [])];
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
