import { unescape as decodePercent } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import { stringifyExact } from '../contract/exact-json.ts';
import { type Problem, ProblemError, problem, problemOf, refuse } from '../contract/problem.ts';
import { callsForSignIn } from '../contract/server-status.ts';
import { settlesWithin, unlessAborted } from '../system/deadline.ts';
import { maskWord } from '../system/mask-words.ts';
import { isJson, MESSAGE_LIMIT, type Part, readBody, type StreamPlace } from './http-body.ts';
import { createDispatcher, exchange, type HttpRequest } from './http-client.ts';
import { resolveHeaders } from './http-headers.ts';
import { sendSignedIn } from './http-sign-in.ts';
import type { Launch } from './launch.ts';
import { READ_LENGTH } from './log.ts';
import { type Message, readMessage } from './message.ts';
import { isFields, type Transport, type TransportEvents } from './peer.ts';
import { readUpTo } from './streams.ts';

type Request = Omit<HttpRequest, 'headers'>;
type Response = Dispatcher.ResponseData;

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

/** Codex does not read the body that comes with one. */
function isReceipt({ statusCode }: Response): boolean {
  return statusCode === 202 || statusCode === 204;
}

function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : refuse('url-invalid', { url: maskWord(address) });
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

  async function answerTo(request: Request, lastEvent?: string): Promise<{ response: Response; fault?: Problem }> {
    function send(token?: string): Promise<Response> {
      if (token) headers.set('authorization', `Bearer ${token}`);
      const all = lastEvent ? new Map(headers).set('last-event-id', lastEvent) : headers;
      return exchange(dispatcher, url, { ...request, headers: all, seen });
    }
    return bearer ? sendSignedIn(bearer, send) : { response: await send() };
  }

  async function ask(request: Request, lastEvent?: string): Promise<Response> {
    const { response, fault } = await answerTo(request, lastEvent);
    if (response.statusCode >= 300) throw await refused(response, fault);
    return response;
  }

  async function refused(response: Response, cause = refusal(response.statusCode)): Promise<ProblemError> {
    return failure(cause, response, String((await readUpTo(response.body, READ_LENGTH)).bytes));
  }

  /** Codex takes 202, 204 or any message as JSON for a receipt, and even an error that comes with a lasting status. */
  async function confirmInitialized(request: Request): Promise<void> {
    const { response, fault } = await answerTo(request);
    const { statusCode: status } = response;
    if (isReceipt(response)) return void response.body.dump().catch(() => {});
    const cause = fault ?? (status < 300 ? problem('initialized-misanswered', { status }) : refusal(status));
    const isFinal = fault || cause.code === 'session-expired' || PASSING_STATUSES.includes(status);
    // A stream of events may never end.
    if (status < 300 && !isJson(response)) throw failure(cause, response, '');
    const { bytes } = await readUpTo(response.body, MESSAGE_LIMIT);
    const { message } = isJson(response) && !isFinal ? readMessage(bytes) : {};
    if (status < 300 ? !message : !message?.error)
      throw failure(cause, response, bytes.toString('utf8', 0, READ_LENGTH));
  }

  /** A server may put its questions about a call on a stream of its own. Most offer none, and refuse the GET. */
  async function listen(events: TransportEvents): Promise<void> {
    async function follow(response: Response): Promise<void> {
      for await (const { message, isOtherEvent } of readBody(response, { retryMs: RESUME_MS })) {
        if (message && !isOtherEvent) events.onMessage(message);
      }
      listening = undefined;
    }
    const opened = ask({ method: 'GET' });
    opened.then(follow).catch(() => {});
    await settlesWithin(opened, LISTEN_MS);
  }

  async function post(message: Message, events: TransportEvents, signal?: AbortSignal): Promise<void> {
    const isHandshake = message.method === 'initialize';
    if (isHandshake) headers.delete('mcp-session-id');
    if (message.method === 'tools/call' && headers.has('mcp-session-id')) {
      listening ??= listen(events);
      await listening;
    }
    const request: Request = { method: 'POST', body: stringifyExact({ jsonrpc: '2.0', ...message }), signal };
    if (message.method === 'notifications/initialized') return confirmInitialized(request);
    let response = await ask(request);
    if (message.method === undefined || message.id === undefined) return void response.body.dump().catch(() => {});
    const session = response.headers['mcp-session-id'];
    if (isHandshake && typeof session === 'string') headers.set('mcp-session-id', session);
    const place: StreamPlace = { retryMs: RESUME_MS };
    for (;;) {
      if (
        isReceipt(response) ||
        !/^(?:application\/json|text\/event-stream)/.test(String(response.headers['content-type']))
      )
        throw await refused(response);
      let stray: Part | undefined;
      for await (const part of readBody(response, place)) {
        // Codex reads the handshake's stream by other rules than later ones: it skips nothing, and resumes nothing.
        const incoming = part.isOtherEvent && !isHandshake ? undefined : part.message;
        const version = isHandshake && isFields(incoming?.result) && incoming.result.protocolVersion;
        if (typeof version === 'string') headers.set('mcp-protocol-version', version);
        if (incoming) events.onMessage(incoming);
        const isReply = incoming && !incoming.method;
        if (isReply && String(incoming.id) === String(message.id)) return;
        if (!incoming?.method) stray = part;
        if (isReply || (isHandshake && !incoming)) break;
      }
      if (isHandshake || !place.lastEvent)
        throw failure(stray?.flaw ?? problem('http-not-mcp'), response, stray?.text ?? '');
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
