import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';

const [LOWER, DIGITS] = ['abcdefghijklmnopqrstuvwxyz', '0123456789'];
const UPPER = LOWER.toUpperCase();
const MIXED = LOWER + UPPER + DIGITS;
const ALPHABETS = [MIXED, LOWER + DIGITS, UPPER + DIGITS, LOWER + UPPER, LOWER, `${DIGITS}abcdef`, `${MIXED}-_`];

/** Keys of 24 to 40 characters as services make them. */
export function randomKeys(count: number, seed: number): string[] {
  const numbers = fc.array(fc.noBias(fc.nat(2 ** 20)), { minLength: 41, maxLength: 41 });
  return fc.sample(numbers, { seed, numRuns: count }).map(([length, ...picks], index) => {
    const alphabet = ALPHABETS[index % ALPHABETS.length];
    return picks
      .slice(0, 24 + (length % 17))
      .map((pick) => alphabet[pick % alphabet.length])
      .join('');
  });
}

const local = (...args: string[]) => ({ command: 'npx', args: ['-y', 'some-mcp@1.2.3', ...args] });
const url = 'https://mcp.example.test/mcp';

/** Texts that hold a key. Each goes into every field that takes a text. */
export const forms: ((key: string) => string)[] = [
  (key) => key,
  (key) => `-${key}`,
  (key) => `--thing=${key}`,
  (key) => `THING=${key}`,
  (key) => `Bearer ${key}`,
  (key) => `X-Thing: ${key}`,
  (key) => `https://example.test/${key}/sse`,
  (key) => `https://example.test/mcp?code=${key}&v=1`,
  (key) => `https://example.test/mcp?${key}`,
  (key) => `https://example.test/mcp#${key}`,
  (key) => `https://${key}@example.test/mcp`,
  (key) => `https://${key}.example.test/mcp`,
  (key) => `pg://me:${key}@db/app`,
  (key) => `root:${key}@tcp(db)/app`,
  (key) => `account/name:${key}`,
  (key) => `Server=db;Thing=${key};Port=1`,
  (key) => `{"thing":"${key}"}`,
  (key) => `/srv/data/${key}/file`,
  (key) => `run --fast '${key}' && exit`,
];

export const fields: ((text: string) => object)[] = [
  (text) => ({ command: `run ${text}` }),
  (text) => local(text),
  (text) => local('-k', text),
  (text) => local('-p', text),
  (text) => local('--api-key', text),
  (text) => local('--project-id', text),
  (text) => ({ ...local(), cwd: text }),
  (text) => ({ ...local(), env: { THING: text } }),
  (text) => ({ ...local(), env: { THING_NAME: text } }),
  (text) => ({ ...local(), env_vars: [text] }),
  (text) => ({ ...local(), env_vars: [{ name: text }] }),
  (text) => ({ url: text }),
  (text) => ({ url, bearer_token_env_var: text }),
  (text) => ({ url, http_headers: { 'X-Thing': text } }),
  (text) => ({ url, env_http_headers: { 'X-Thing': text } }),
  (text) => ({ url, http_headers_helper: `print ${text}` }),
  (text) => ({ url, http_headers_helper: '/bin/print', http_headers_helper_env_vars: [text] }),
  (text) => ({ url, oauth: { client_id: 'desk', client_secret: text } }),
  (text) => ({ url, oauth_resource: text }),
];

/** These hold names, which the screen shows and an export checks. */
export const namingFields: ((text: string) => object)[] = [
  (text) => ({ ...local(), env: { [text]: 'on' } }),
  (text) => ({ ...local(), disabled_tools: [text], tools: { [text]: { approval_mode: 'auto' } } }),
  (text) => ({ url, http_headers: { [text]: 'on' } }),
  (text) => ({ url, scopes: [text] }),
  (text) => ({ url, oauth: { client_id: text, callback_url: text } }),
];

/** The keys of which the text has twelve characters in a row, as they are, in base64 or in a URL's escapes. */
export function keysIn(text: string, keys: readonly string[]): string[] {
  const inBase64 = (text.match(/[\w+/-]{16,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((start) => Buffer.from(run.slice(start), 'base64').toString('latin1')),
  );
  const unescaped = text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const decoded = [unescaped, ...inBase64].join('\n');
  const holds = (key: string) =>
    Array.from({ length: Math.max(1, key.length - 11) }, (_, start) => key.slice(start, start + 12)).some((part) =>
      decoded.includes(part),
    );
  return keys.filter(holds);
}

/** The files below a folder that hold one of the keys. */
export function filesWithKeys(folder: string, keys: readonly string[]): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name))
    .filter((file) => keysIn(readFileSync(file, 'utf8'), keys).length > 0)
    .map((file) => file.slice(folder.length + 1));
}
