import { setImmediate } from 'node:timers/promises';
import type { Answer, Order } from '../../contract/commands/test-calls.ts';
import { ProblemError, problem, refuse } from '../../contract/problem.ts';
import type { Fields, Progress, Question, RunReport } from '../../contract/test-calls.ts';
import type { Core } from '../../core.ts';
import { unlessAborted } from '../../system/deadline.ts';
import { KeptResult } from './kept-result.ts';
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
    entries.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

async function prepare(core: Core, server: string, order: Order): Promise<Prepared> {
  if (order.kind === 'tool') return prepareCall(core, server, order);
  await started(core, server);
  const supervisor = await core.supervisor();
  const [method, params] =
    order.kind === 'prompt'
      ? ['prompts/get', { name: order.name, arguments: asTexts(order.args) }]
      : ['resources/read', { uri: order.uri }];
  return { warnings: [], send: (options) => supervisor.request(server, method, params, options) };
}

/** One request from the test bench: its progress, its questions, one at a time, and its result. */
class Run {
  result: KeptResult | undefined;
  readonly #core: Core;
  readonly #name: string;
  readonly #cancel = new AbortController();
  readonly #waiting: Waiting[] = [];
  #questions = 0;
  #askedAt = 0;
  #waitedMs = 0;
  #progress: Progress | undefined;

  constructor(core: Core, name: string) {
    this.#core = core;
    this.#name = name;
  }

  async send(server: string, order: Order): Promise<RunReport> {
    const { signal } = this.#cancel;
    const { send, warnings } = await unlessAborted(prepare(this.#core, server, order), signal);
    const attendant = { onProgress: this.#report.bind(this), ask: this.#ask.bind(this) };
    const began = performance.now();
    const result = await send({ signal, attendant });
    const ms = Math.round(performance.now() - began - this.#waitedMs);
    // Parsing a large result has just held up the window.
    await setImmediate();
    const secrets = (await this.#core.supervisor()).secrets(server);
    this.result = new KeptResult({ server, order, result, ms, secrets });
    return { ...this.result.outline(), warnings };
  }

  answer(question: number, answer: Answer): void {
    this.#waiting.find(({ id }) => id === question)?.settle(answer);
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
      this.#core.emit({ type: 'progress', run: this.#name, progress: this.#progress ?? progress });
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
    this.#core.emit({
      type: 'question',
      run: this.#name,
      question: first ? { ...first.question, id: first.id } : null,
    });
  }
}

const runsByCore = new WeakMap<Core, Map<string, Run>>();

export function runsOf(core: Core): Map<string, Run> {
  const runs = runsByCore.get(core) ?? new Map<string, Run>();
  runsByCore.set(core, runs);
  return runs;
}

export async function startRun(core: Core, name: string, server: string, order: Order): Promise<RunReport> {
  const runs = runsOf(core);
  const run = new Run(core, name);
  endRun(core, name);
  runs.set(name, run);
  try {
    return await run.send(server, order);
  } finally {
    if (!run.result && runs.get(name) === run) runs.delete(name);
    const finished = [...runs].filter(([, { result }]) => result);
    for (const [older] of finished.slice(0, -KEPT_RESULTS)) if (older !== name) runs.delete(older);
  }
}

export function endRun(core: Core, name: string): void {
  runsOf(core).get(name)?.cancel();
  runsOf(core).delete(name);
}

export function resultOf(core: Core, name: string): KeptResult {
  return runsOf(core).get(name)?.result ?? refuse('result-gone');
}
