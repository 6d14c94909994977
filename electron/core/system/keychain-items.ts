import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { type Problem, ProblemError, problem, refuse } from '../contract/problem.ts';
import { unlessAborted, within } from './deadline.ts';
import type { Variables } from './environment.ts';
import { isSecurity, itemWords, lookupWords } from './keychain-tool.ts';
import { ProcessTree } from './process-tree.ts';
import { findOn } from './programs.ts';

// The system's own tool does all the work, since on macOS only the program that stored an item reads it unasked.

/** The tool, and the variables that it runs with. */
export type Keychain = { readonly tool: string; readonly env: Variables; readonly signal?: AbortSignal };

/** An item, and what the user calls the key in it. */
export type Item = { readonly item: string; readonly name: string };

/** Long enough to type the password into the prompt of a locked keychain. */
const TIMEOUT_MS = 120_000;
const SECURITY_NOT_FOUND = 44;
/** Both tools cut a longer value without failing. `security` reads lines of 4,096 characters, two for each byte. */
const MAX_BYTES = { security: 1900, secretTool: 8191 };

export function findKeychainTool({ PATH = '' }: Variables): string | null {
  if (process.platform === 'win32') return null;
  if (process.platform === 'darwin') return findOn('/usr/bin', 'security');
  return findOn(PATH, 'secret-tool');
}

/** The tool may be waiting at a prompt when Patchbay quits, and as a `ProcessTree` it then ends too. */
async function run(
  { tool, env, signal }: Keychain,
  args: string[],
  input = '',
): Promise<{ code: number | null; output: string }> {
  if (!existsSync(tool)) return { code: null, output: '' };
  const variables = Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
  const tree = new ProcessTree({ command: tool, args, cwd: '/', env: variables });
  tree.stdin.end(input);
  tree.stderr.resume();
  try {
    const [output, exit] = await within(TIMEOUT_MS, problem('keychain-unreachable'), signal, (deadline) =>
      unlessAborted(Promise.all([text(tree.stdout), tree.exited]), deadline),
    );
    return { code: 'code' in exit ? exit.code : null, output };
  } finally {
    await tree.stop({ closeMs: 0, terminateMs: 1000 });
  }
}

/** Why the item cannot be read, as far as that shows without a prompt to unlock the keychain. */
export async function obstacleToItem(keychain: Keychain, { item, name }: Item): Promise<Problem | undefined> {
  const { tool } = keychain;
  if (!existsSync(tool)) return problem('keychain-tool-gone', { tool });
  const verb = isSecurity(tool) ? 'find-generic-password' : 'search';
  const { code, output } = await run(keychain, [verb, ...itemWords(tool, item)]);
  if (isSecurity(tool) ? code === SECURITY_NOT_FOUND : code === 0 && !output)
    return problem('key-not-in-keychain', { name });
  if (code !== 0) return problem('keychain-unreachable');
  return isSecurity(tool) || /^secret = /m.test(output) ? undefined : problem('key-locked', { name });
}

/** Why nothing can be kept in the keychain. One that is only locked asks for its password when it is needed. */
export async function obstacleToKeychain(keychain: Keychain): Promise<Problem | undefined> {
  const obstacle = await obstacleToItem(keychain, { item: 'none', name: '' });
  return obstacle?.code === 'key-not-in-keychain' ? undefined : obstacle;
}

export async function readItem(keychain: Keychain, wanted: Item): Promise<string> {
  const { code, output } = await run(keychain, lookupWords(keychain.tool, wanted.item));
  const value = output.replace(/\n+$/, '');
  if (code === 0 && value) return value;
  const cause = code === 0 ? 'key-not-in-keychain' : 'key-locked';
  throw new ProblemError((await obstacleToItem(keychain, wanted)) ?? problem(cause, { name: wanted.name }));
}

/** A shell drops the line ends after a value, and `security` prints all but plain ASCII as hex. */
export function fitsKeychain(tool: string, value: string): boolean {
  return isSecurity(tool)
    ? value.length <= MAX_BYTES.security && /^[ -~]+$/.test(value)
    : Buffer.byteLength(value) <= MAX_BYTES.secretTool && /[^\n]$/.test(value) && !value.includes('\0');
}

/** Adds or replaces an item. The value goes through the tool's input, where no other process sees it. */
export async function storeItem(keychain: Keychain, { item, name }: Item, value: string): Promise<void> {
  const { tool } = keychain;
  const words = itemWords(tool, item);
  const hex = Buffer.from(value).toString('hex');
  const { code } = await (isSecurity(tool)
    ? run(keychain, ['-i'], `add-generic-password -U ${words.join(' ')} -X ${hex}\n`)
    : run(keychain, ['store', `--label=Patchbay: ${item}`, ...words], value));
  if (code !== 0) throw new ProblemError((await obstacleToKeychain(keychain)) ?? problem('key-locked', { name }));
  if ((await readItem(keychain, { item, name })) !== value) refuse('key-not-stored', { name });
}

/** An item that is gone already is no failure. */
export async function deleteItem(keychain: Keychain, unwanted: Item): Promise<void> {
  const { tool } = keychain;
  await run(keychain, [isSecurity(tool) ? 'delete-generic-password' : 'clear', ...itemWords(tool, unwanted.item)]);
  const left = (await obstacleToItem(keychain, unwanted)) ?? problem('key-locked', { name: unwanted.name });
  if (left.code !== 'key-not-in-keychain') throw new ProblemError(left);
}
