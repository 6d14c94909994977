import { unescape as decodePercent } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { Dispatcher } from 'undici';
import { stringifyExact } from '../contract/exact-json.ts';
import { type Problem, ProblemError, problem, problemOf, refuse } from '../contract/problem.ts';
import { callsForSignIn } from '../contract/server-status.ts';
import { settlesWithin, unlessAborted } from '../system/deadline.ts';
import { maskWord } from '../system/mask-words.ts';
import { createDispatcher, exchange, type HttpRequest } from './http-client.ts';
import { resolveHeaders } from './http-headers.ts';
import { sendSignedIn } from './http-sign-in.ts';
import type { Launch } from './launch.ts';
import { READ_LENGTH } from './log.ts';
import { isFields, type Message, parseMessage, type Transport, type TransportEvents } from './peer.ts';
import { readText } from './streams.ts';

type Response = Dispatcher.ResponseData;
/** Where a stream of events has got to, and how long to wait before resuming it. */
type StreamPlace = { lastEvent?: string; retryMs: number };

const MESSAGE_LIMIT_MIB = 64;
const MESSAGE_LIMIT = MESSAGE_LIMIT_MIB * 1024 * 1024;
const MAX_UNFINISHED = 64;
const FAREWELL_MS = 1000;
/** Some servers send a stream's headers only with its first event. */
const LISTEN_MS = 250;
const RESUME_MS = 1000;
const RETRY_MS = [250, 1000];
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];

/** Codex tries a handshake or a tool list three times if the failure may pass. */
export async function retrying<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (const waitMs of RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      const { code, evidence } = problemOf(error);
      if (code !== 'unreachable' && !PASSING_STATUSES.includes(evidence?.httpStatus ?? 0)) throw error;
    }
    await unlessAborted(sleep(waitMs, undefined, { signal }), signal);
  }
  return attempt();
}

/** A missing scope concerns only the request that needs it. */
function endsConnection(cause: Problem): boolean {
  return cause.code === 'session-expired' || (callsForSignIn(cause) && cause.code !== 'sign-in-scope');
}

function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : refuse('url-invalid', { url: maskWord(address) });
}

/** The messages of a response, which is either one JSON value or a stream of events. */
async function* messagesOf({ headers, body }: Response, place: StreamPlace): AsyncGenerator<string> {
  const tooLarge = (): never => refuse('message-too-large', { mebibytes: MESSAGE_LIMIT_MIB });
  if (String(headers['content-type']).startsWith('application/json')) {
    const { text, isCut } = await readText(body, MESSAGE_LIMIT);
    yield isCut ? tooLarge() : text;
    return;
  }
  const events: string[] = [];
  const decoder = new TextDecoder();
  const parser = createParser({
    onEvent({ data, id }) {
      events.push(data);
      place.lastEvent = id ?? place.lastEvent;
    },
    onRetry(ms) {
      place.retryMs = ms;
    },
  });
  let unfinished = 0;
  for await (const chunk of body) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    unfinished = events.length > 0 ? 0 : unfinished + chunk.length;
    if (unfinished > MESSAGE_LIMIT) tooLarge();
    yield* events.splice(0);
  }
}

/** Gets what a Streamable HTTP connection needs, and returns the way to open it. */
export async function prepareHttp(launch: Launch, address: string): Promise<(events: TransportEvents) => Transport> {
  const { log, seen } = launch;
  log.add('launch', maskWord(address));
  const url = parseUrl(address);
  const headers = await resolveHeaders(launch);
  const dispatcher = await createDispatcher(url, launch.variables, seen);
  const hasToken = headers.has('authorization');
  // A diagnosis may try another address with the same launch.
  const bearer = !hasToken && launch.bearer?.url === address ? launch.bearer : undefined;
  if (!hasToken && (url.username || url.password)) {
    const credentials = Buffer.from(decodePercent(`${url.username}:${url.password}`)).toString('base64');
    log.hide([credentials]);
    headers.set('authorization', `Basic ${credentials}`);
  }
  headers.set('accept', 'text/event-stream, application/json').set('content-type', 'application/json');
  if (!headers.has('user-agent')) headers.set('user-agent', 'patchbay');

  function failure(cause: Problem, { statusCode }: Response, body: string): ProblemError {
    const excerpt = log.clean(body.trim());
    return new ProblemError({
      ...cause,
      evidence: { httpStatus: statusCode, ...(excerpt && { excerpt }), ...cause.evidence },
    });
  }

  function refusal(status: number): Problem {
    if (status === 401) return problem(hasToken ? 'token-rejected' : 'sign-in-needed');
    if (status === 404 && headers.has('mcp-session-id')) return problem('session-expired');
    return status < 300 ? problem('http-not-mcp') : problem('http-status', { status });
  }

  async function ask(request: Omit<HttpRequest, 'headers'>, lastEvent?: string): Promise<Response> {
    function send(token?: string): Promise<Response> {
      if (token) headers.set('authorization', `Bearer ${token}`);
      const all = lastEvent ? new Map(headers).set('last-event-id', lastEvent) : headers;
      return exchange(dispatcher, url, { ...request, headers: all, seen });
    }
    const { response, fault } = bearer ? await sendSignedIn(bearer, send) : { response: await send() };
    if (response.statusCode >= 300) throw await refused(response, fault);
    return response;
  }

  async function refused(response: Response, cause = refusal(response.statusCode)): Promise<ProblemError> {
    return failure(cause, response, (await readText(response.body, READ_LENGTH)).text);
  }

  /** A server may put its questions about a call on a stream of its own. Most offer none, and refuse the GET. */
  async function listen(events: TransportEvents): Promise<void> {
    async function follow(response: Response): Promise<void> {
      for await (const text of messagesOf(response, { retryMs: RESUME_MS })) {
        const incoming = parseMessage(text);
        if (incoming) events.onMessage(incoming);
      }
      listening = undefined;
    }
    const opened = ask({ method: 'GET' });
    opened.then(follow).catch(() => {});
    await settlesWithin(opened, LISTEN_MS);
  }

  async function post(message: Message, events: TransportEvents, signal?: AbortSignal): Promise<void> {
    if (message.method === 'initialize') headers.delete('mcp-session-id');
    if (message.method === 'tools/call' && headers.has('mcp-session-id')) {
      listening ??= listen(events);
      await listening;
    }
    let response = await ask({ method: 'POST', body: stringifyExact({ jsonrpc: '2.0', ...message }), signal });
    if (message.method === undefined || message.id === undefined) return void response.body.dump().catch(() => {});
    const session = response.headers['mcp-session-id'];
    if (message.method === 'initialize' && typeof session === 'string') headers.set('mcp-session-id', session);
    const place: StreamPlace = { retryMs: RESUME_MS };
    for (;;) {
      if (!/^(?:application\/json|text\/event-stream)/.test(String(response.headers['content-type'])))
        throw await refused(response);
      let stray = '';
      for await (const text of messagesOf(response, place)) {
        const incoming = parseMessage(text);
        const version =
          message.method === 'initialize' && isFields(incoming?.result) && incoming.result.protocolVersion;
        if (typeof version === 'string') headers.set('mcp-protocol-version', version);
        if (incoming) events.onMessage(incoming);
        else stray = text;
        if (incoming && !incoming.method && String(incoming.id) === String(message.id)) return;
      }
      if (!place.lastEvent) throw failure(problem('http-not-mcp'), response, stray);
      // A server may close a stream whose events have ids, and send the answer when the client comes back.
      await sleep(place.retryMs, undefined, { signal });
      response = await ask({ method: 'GET', signal }, place.lastEvent);
    }
  }

  async function close(): Promise<void> {
    if (headers.has('mcp-session-id')) {
      const signal = AbortSignal.timeout(FAREWELL_MS);
      const ended = exchange(dispatcher, url, { method: 'DELETE', headers, signal });
      await unlessAborted(
        ended.then(({ body }) => body.dump()),
        signal,
      ).catch(() => {});
    }
    await dispatcher.destroy();
  }

  let unfinished = 0;
  let listening: Promise<void> | undefined;
  let closed: Promise<void> | undefined;
  return (events) => ({
    async send(message, signal) {
      // A server that keeps asking must not make us open connections without end.
      if (message.method === undefined && unfinished >= MAX_UNFINISHED) return;
      unfinished++;
      const posted = post(message, events, signal)
        .finally(() => unfinished--)
        .catch((error) => {
          if (error instanceof ProblemError) {
            if (endsConnection(error.problem)) events.onEnd(error.problem);
            throw error;
          }
          refuse('unreachable', { host: url.host, detail: error.message || error.code, reason: error.code ?? '' });
        });
      await (signal ? unlessAborted(posted, signal) : posted);
    },
    evidence: () => ({}),
    close: () => (closed ??= close()),
  });
}
