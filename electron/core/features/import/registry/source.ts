import { join } from 'node:path';
import * as z from 'zod/mini';
import { type Problem, ProblemError, problem, refuse } from '../../../contract/problem.ts';
import type { Workspace } from '../../../runtime/workspace/workspace.ts';
import { format } from '../../../system/stored.ts';

export const OFFICIAL_ADDRESS = 'https://registry.modelcontextprotocol.io';

/** The official registry has been seen to take 20 s for a page. */
const TIMEOUT_SECONDS = 60;
const MAX_BYTES = 8 * 2 ** 20;
const FRESH_MS = 60 * 60_000;
const KEPT_ANSWERS = 30;

type Cached = { readonly url: string; readonly at: number; readonly body: unknown };
export type Fetched<T> = { readonly value: T; readonly at: number; readonly offline?: Problem };

const storedAddress = format<{ address?: string }>(1, 'record', () => z.object({ address: z.optional(z.string()) }));
const storedCache = format<Cached[]>(1, 'cache', () => z.array(z.object({ url: z.string(), at: z.number() })));

export function addressOf(dataFolder: string): string {
  return storedAddress.read(join(dataFolder, 'registry.json'))?.address ?? OFFICIAL_ADDRESS;
}

export function setAddress(dataFolder: string, typed: string): void {
  const address = typed.trim().replace(/(?:\/v0(?:\.1)?(?:\/servers)?)?\/*$/, '');
  if (address && !(/^https?:\/\/[^?#@]+$/i.test(address) && URL.canParse(address))) refuse('registry-bad-address');
  storedAddress.write(join(dataFolder, 'registry.json'), { address: address || undefined });
}

function cacheFile(dataFolder: string): string {
  return join(dataFolder, 'registry-cache.json');
}

/** What the registry at the present address has answered, newest first. */
export function cachedBodies(dataFolder: string): unknown[] {
  const prefix = `${addressOf(dataFolder)}/v0.1/`;
  return (storedCache.read(cacheFile(dataFolder)) ?? [])
    .filter(({ url }) => url.startsWith(prefix))
    .map(({ body }) => body);
}

async function download(workspace: Workspace, url: URL, signal: AbortSignal): Promise<unknown> {
  const [{ createDispatcher, exchange }, { variables }] = await Promise.all([
    import('../../../mcp/http-client.ts'),
    workspace.environment(),
  ]);
  const dispatcher = await createDispatcher(url, (name) => variables[name]);
  try {
    const headers = new Map([['accept', 'application/json']]);
    const { statusCode: status, body } = await exchange(dispatcher, url, { method: 'GET', headers, signal });
    if (status !== 200) refuse('registry-status', { address: url.origin, status: String(status) });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) return undefined;
    }
    return await new Response(Buffer.concat(chunks)).json().catch(() => undefined);
  } finally {
    await dispatcher.destroy();
  }
}

/** Asks the registry, unless the cache has a recent answer. If the registry fails, an old answer stands in. */
export async function fetchFromRegistry<T>(
  { dataFolder, workspace }: { readonly dataFolder: string; readonly workspace: Workspace },
  request: AbortController,
  path: string,
  read: (body: unknown) => T | undefined,
  refresh = false,
): Promise<Fetched<T>> {
  const address = addressOf(dataFolder);
  const url = `${address}/v0.1/${path}`;
  const cached = storedCache.read(cacheFile(dataFolder))?.find((answer) => answer.url === url);
  const old = cached && read(cached.body);
  if (old && !refresh && Date.now() - cached.at < FRESH_MS) return { value: old, at: cached.at };

  const timer = setTimeout(() => request.abort('slow'), TIMEOUT_SECONDS * 1000);
  let answer: Cached & { value: T };
  try {
    const body = await download(workspace, new URL(url), request.signal);
    answer = { url, at: Date.now(), body, value: read(body) ?? refuse('registry-nonsense', { address }) };
  } catch (error) {
    const { aborted, reason } = request.signal;
    if (aborted && reason !== 'slow') refuse('registry-cancelled');
    const { code, message } = error as NodeJS.ErrnoException;
    const unreachable = aborted
      ? problem('registry-slow', { address, seconds: TIMEOUT_SECONDS })
      : problem('registry-unreachable', { address, reason: code ?? message });
    const offline = error instanceof ProblemError ? error.problem : unreachable;
    if (!old) throw new ProblemError(offline);
    return { value: old, at: cached.at, offline };
  } finally {
    clearTimeout(timer);
  }
  const { value, ...fresh } = answer;
  const others = (storedCache.read(cacheFile(dataFolder)) ?? []).filter((other) => other.url !== url);
  storedCache.write(cacheFile(dataFolder), [fresh, ...others].slice(0, KEPT_ANSWERS));
  return { value, at: fresh.at };
}
