import { setTimeout as sleep } from 'node:timers/promises';
import { stringifyExact } from '../contract/exact-json.ts';
import { ProblemError, problem, refuse } from '../contract/problem.ts';
import type { Progress, Question } from '../contract/test-calls.ts';
import { unlessAborted } from '../system/deadline.ts';
import type { Connection } from './connection.ts';
import { withMeta } from './handshake.ts';
import { READ_LENGTH, type ServerLog } from './log.ts';
import { watchForLoss } from './lost-reply.ts';
import { masked, shorten } from './payload.ts';
import { defaultAnswer, type Fields, isFields, type Listener, Refusal } from './peer.ts';

/** Whoever watches a request. `withdrawn` aborts when the server no longer wants the answer. */
type RequestObserver = {
  onProgress(progress: Progress): void;
  ask(question: Question, withdrawn: AbortSignal): Promise<Fields>;
};

export type RequestOptions = { readonly signal?: AbortSignal; readonly observer?: RequestObserver };

type RequestContext = RequestOptions & {
  readonly connection: Connection;
  readonly log: ServerLog;
  readonly seconds: number;
};
type Ask = (params: unknown, withdrawn?: AbortSignal) => Promise<Fields>;

const ELICIT = 'elicitation/create';
const VISIT_NEEDED = -32042;
/** As in Codex. */
const MAX_ROUNDS = 10;
/** The pause before calling again, when a server asks for a retry without a question. */
const ROUND_PAUSE_MS = 100;
const QUESTION_LENGTH = 20_000;
/** The clock runs in steps, since `setTimeout` fires at once when given weeks. */
const TICK_MS = 1000;

function questionOf(params: unknown): Question {
  const { mode, message = '', url, requestedSchema: schema } = isFields(params) ? params : {};
  const shown = String(message).slice(0, QUESTION_LENGTH);
  return mode === 'url'
    ? { mode, message: shown, url: String(url) }
    : { mode: 'form', message: shown, schema: isFields(schema) ? schema : {} };
}

/** As in Codex, the time limit stands still while the user is being asked. */
function startClock(ms: number, onLate: () => void): { pausedFor<T>(work: Promise<T>): Promise<T>; stop(): void } {
  let left = ms;
  let pauses = 0;
  let since = performance.now();
  let timer: NodeJS.Timeout | undefined;
  function settle(change: number): void {
    clearTimeout(timer);
    if (pauses === 0) left -= performance.now() - since;
    since = performance.now();
    pauses += change;
    if (pauses === 0) timer = setTimeout(() => (left > TICK_MS ? settle(0) : onLate()), Math.min(left, TICK_MS));
  }
  settle(0);
  return {
    pausedFor(work) {
      settle(1);
      return work.finally(() => settle(-1));
    },
    stop: () => settle(Number.POSITIVE_INFINITY),
  };
}

function listen(token: number, observer: RequestObserver, ask: Ask, log: ServerLog): Listener {
  const open = new Map<string, AbortController>();
  return ({ id, method, params }) => {
    const { progressToken, progress, total, message, requestId } = isFields(params) ? params : {};
    if (method === 'notifications/progress' && String(progressToken) === String(token)) {
      observer.onProgress({
        done: Number(progress) || 0,
        total: Number(total) || null,
        message: typeof message === 'string' ? log.clean(message) : '',
      });
    }
    if (method === 'notifications/cancelled') open.get(String(requestId))?.abort();
    if (method !== ELICIT || id === undefined) return undefined;
    const withdrawal = new AbortController();
    open.set(String(id), withdrawal);
    return ask(params, withdrawal.signal);
  };
}

/** On the modern protocol a server puts its questions in a result, and gets the answers with the next request. */
async function answersTo({ inputRequests, requestState }: Fields, ask: Ask): Promise<Fields> {
  const answers: [string, Fields][] = [];
  for (const [key, asked] of Object.entries(isFields(inputRequests) ? inputRequests : {})) {
    const { method, params } = isFields(asked) ? asked : {};
    const answer = method === ELICIT ? await ask(params) : defaultAnswer(String(method));
    answers.push([key, answer ?? refuse('input-unsupported', { method: String(method) })]);
  }
  if (answers.length > 0) return { inputResponses: Object.fromEntries(answers), requestState };
  return sleep(ROUND_PAUSE_MS, { requestState });
}

/** A refusal with its `data` as evidence. An address to visit would not work with parts of it masked. */
function explainRefusal(error: unknown, log: ServerLog): never {
  if (!(error instanceof Refusal) || error.data == null) throw error;
  const asked = error.code === VISIT_NEEDED && isFields(error.data) && error.data;
  const visits = asked && Array.isArray(asked.elicitations) ? asked.elicitations.filter(isFields) : [];
  if (visits.length === 0) {
    const data = masked(shorten(error.data, READ_LENGTH), (text) => log.clean(text));
    const excerpt = typeof data === 'string' ? data : stringifyExact(data, 2);
    throw new ProblemError({ ...error.problem, evidence: { excerpt } });
  }
  const excerpt = visits.map(({ message, url }) => `${message}\n${url}`).join('\n\n');
  throw new ProblemError({ ...problem('visit-needed'), evidence: { excerpt } });
}

/** Asks a server that is ready, answers its questions, and tells it when the reply is no longer wanted. */
export async function request(context: RequestContext, method: string, params: object): Promise<Fields> {
  const { connection, log, seconds, signal: cancel, observer } = context;
  const { peer, version } = connection;
  const end = new AbortController();
  const signal = cancel ? AbortSignal.any([end.signal, cancel]) : end.signal;
  const loss = watchForLoss(log, seconds, (cause) => end.abort(new ProblemError(cause)));
  const clock = startClock(seconds * 1000, () => {
    const exit = peer.transport.failedExit?.();
    const late = {
      ...problem('request-timeout', { method, seconds }),
      ...(exit && { evidence: { ...peer.transport.evidence(), ...exit.evidence } }),
    };
    end.abort(new ProblemError(loss.suspected() ?? late));
  });
  const ask: Ask = async (asked, withdrawn = signal) =>
    observer
      ? clock.pausedFor(observer.ask(questionOf(asked), AbortSignal.any([signal, withdrawn])))
      : { action: 'decline' };
  const progressToken = peer.nextId;
  const listener = observer && listen(progressToken, observer, ask, log);
  const first = observer ? { ...params, _meta: { progressToken } } : params;

  if (listener) peer.listeners.add(listener);
  try {
    for (let round = 1, answers = {}; ; round++) {
      loss.expect(peer.nextId);
      const result = await peer
        .request(method, withMeta(version, { ...first, ...answers }), signal, (requestId) => {
          peer.notify('notifications/cancelled', { requestId }).catch(() => {});
        })
        .catch((error) => explainRefusal(error, log));
      loss.expect(null);
      if (result.resultType !== 'input_required') return result;
      if (round === MAX_ROUNDS) refuse('input-endless', { rounds: MAX_ROUNDS });
      answers = await unlessAborted(answersTo(result, ask), signal);
    }
  } finally {
    if (listener) peer.listeners.delete(listener);
    clock.stop();
    loss.expect(null);
    end.abort();
  }
}
