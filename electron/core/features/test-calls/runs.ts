import { setImmediate } from 'node:timers/promises';
import { serverNamed } from '../../config/lookup.ts';
import { answerFault } from '../../contract/answer-faults.ts';
import type { Answer, Order } from '../../contract/commands/test-calls.ts';
import { describeProblem } from '../../contract/describe.ts';
import { stringifyExact } from '../../contract/exact-json.ts';
import { type Problem, ProblemError, problem, problemOf, refuse } from '../../contract/problem.ts';
import type { Fields, Progress, Question, RunReport } from '../../contract/test-calls.ts';
import { unlessAborted } from '../../system/deadline.ts';
import { KeptResult } from './kept-result.ts';
import type { Options } from './ready.ts';
import { started } from './ready.ts';
import { type Prepared, prepareCall } from './tool-call.ts';

const KEPT_RESULTS = 3;
const PROGRESS_MS = 50;
/** The time limit stands still during a question, so one that nobody answers would hold its server for good. */
const PATIENCE_MS = 30 * 60_000;

type Waiting = { readonly id: number; readonly question: Question; settle(answer: Answer): void };

/** A prompt's arguments are all text. */
function asTexts(args: Fields): Fields {
  const entries = Object.entries(args);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === 'string' ? value : stringifyExact(value)]),
  );
}

async function prepare(options: Options, server: string, order: Order): Promise<Prepared> {
  if (order.kind === 'tool') return prepareCall(options, server, order);
  await started(options, server);
  const supervisor = await options.supervisor();
  const [method, params] =
    order.kind === 'prompt'
      ? ['prompts/get', { name: order.name, arguments: asTexts(order.args) }]
      : ['resources/read', { uri: order.uri }];
  return { warnings: [], send: (request) => supervisor.request(server, method, params, request) };
}

/** Gives a function that finds what a sandbox has denied from now on, in a server's complaints and on its stderr. */
async function watchSandbox(
  { workspace, supervisor, sandbox }: Options,
  name: string,
  order: Order,
): Promise<(complaints: () => string[]) => Promise<Problem[]>> {
  const server = serverNamed(workspace.config(), name);
  if (!server.wrappers?.sandbox) return async () => [];
  const { log } = await supervisor();
  const last = log(name).at(-1)?.id;
  return async (complaints) => {
    const stderr = log(name, last).flatMap(({ kind, text }) => (kind === 'stderr' ? text : []));
    const denial = await (await sandbox()).denial(
      server,
      [...complaints(), ...stderr].join('\n'),
      stringifyExact(order),
    );
    return denial ? [denial] : [];
  };
}

/** One request that the user tries: its progress, its questions, one at a time, and its result. */
class Run {
  result: KeptResult | undefined;
  readonly #options: Options;
  readonly #name: string;
  readonly #cancel = new AbortController();
  readonly #waiting: Waiting[] = [];
  #questions = 0;
  #askedAt = 0;
  #waitedMs = 0;
  #progress: Progress | undefined;

  constructor(options: Options, name: string) {
    this.#options = options;
    this.#name = name;
  }

  async send(server: string, order: Order): Promise<RunReport> {
    const { signal } = this.#cancel;
    const { send, warnings } = await unlessAborted(prepare(this.#options, server, order), signal);
    const observer = { onProgress: this.#report.bind(this), ask: this.#ask.bind(this) };
    const denialIn = await watchSandbox(this.#options, server, order);
    const began = performance.now();
    const result = await send({ signal, observer }).catch(async (error) => {
      const cause = problemOf(error);
      const [denial] = await denialIn(() => [describeProblem(cause), cause.evidence?.excerpt ?? '']);
      throw denial
        ? new ProblemError({ ...denial, evidence: { excerpt: describeProblem(cause), ...cause.evidence } })
        : error;
    });
    const ms = Math.round(performance.now() - began - this.#waitedMs);
    // Parsing a large result has just held up the window.
    await setImmediate();
    const secrets = (await this.#options.supervisor()).secrets(server);
    this.result = new KeptResult({ server, order, result, ms, secrets });
    const kept = this.result;
    const denials = await denialIn(() => kept.complaints());
    return { ...kept.outline(), warnings: [...warnings, ...denials] };
  }

  answer(question: number, answer: Answer): void {
    const waiting = this.#waiting.find(({ id }) => id === question);
    if (answer.action === 'accept' && waiting?.question.mode === 'form') {
      const fault = answerFault(waiting.question.schema, answer.content ?? {});
      if (fault) throw new ProblemError(fault);
    }
    waiting?.settle(answer);
  }

  cancel(): void {
    this.#cancel.abort(new ProblemError(problem('request-cancelled')));
  }

  /** However fast progress comes, only the latest is passed on now and then. */
  #report(progress: Progress): void {
    const isDue = this.#progress !== undefined;
    this.#progress = progress;
    if (isDue) return;
    setTimeout(() => {
      this.#options.events.emit({ type: 'progress', run: this.#name, progress: this.#progress ?? progress });
      this.#progress = undefined;
    }, PROGRESS_MS).unref();
  }

  async #ask(question: Question, withdrawn: AbortSignal): Promise<Answer> {
    const id = ++this.#questions;
    const answered = new Promise<Answer>((settle) => this.#waiting.push({ id, question, settle }));
    const patience = setTimeout(() => this.answer(id, { action: 'cancel' }), PATIENCE_MS).unref();
    if (this.#waiting.length === 1) {
      this.#askedAt = performance.now();
      this.#showQuestion();
    }
    const answer = await unlessAborted(answered, withdrawn).catch((): Answer => ({ action: 'cancel' }));
    clearTimeout(patience);
    const position = this.#waiting.findIndex((waiting) => waiting.id === id);
    this.#waiting.splice(position, 1);
    if (this.#waiting.length === 0) this.#waitedMs += performance.now() - this.#askedAt;
    if (position === 0) this.#showQuestion();
    return answer;
  }

  #showQuestion(): void {
    const [first] = this.#waiting;
    this.#options.events.emit({
      type: 'question',
      run: this.#name,
      question: first ? { ...first.question, id: first.id } : null,
    });
  }
}

type Runs = {
  start(name: string, server: string, order: Order): Promise<RunReport>;
  answer(name: string, question: number, answer: Answer): void;
  end(name: string): void;
  resultOf(name: string): KeptResult;
};

/** The runs that are under way, and the last few that have a result. */
export function createRuns(options: Options): Runs {
  const runs = new Map<string, Run>();

  function end(name: string): void {
    runs.get(name)?.cancel();
    runs.delete(name);
  }

  async function start(name: string, server: string, order: Order): Promise<RunReport> {
    const run = new Run(options, name);
    end(name);
    runs.set(name, run);
    try {
      return await run.send(server, order);
    } finally {
      if (!run.result && runs.get(name) === run) runs.delete(name);
      const finished = [...runs].filter(([, { result }]) => result);
      for (const [older] of finished.slice(0, -KEPT_RESULTS)) if (older !== name) runs.delete(older);
    }
  }

  return {
    start,
    end,
    answer: (name, question, answer) => runs.get(name)?.answer(question, answer),
    resultOf: (name) => runs.get(name)?.result ?? refuse('result-gone'),
  };
}
