import type { AppEvent } from '../../../core/contract/client.ts';
import type { Answer, Order } from '../../../core/contract/commands/test-calls.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { describeProgress, type Fields, type Question, type RunReport } from '../../../core/contract/test-calls.ts';
import type { Session } from '../../action.ts';
import { hasTerminal } from '../../ask.ts';
import { problemText } from '../../problems.ts';
import { remark } from '../../terminal.ts';

/** One command makes one run. */
export const RUN = 'cli';

async function answerTo(question: Question, given: Fields | undefined, withdrawn: AbortSignal): Promise<Answer> {
  if (question.mode === 'url') remark(question.url, 'cyan');
  if (given) return { action: 'accept', content: question.mode === 'form' ? given : undefined };
  if (hasTerminal()) return (await import('./interview.ts')).interview(question, withdrawn);
  remark(t('test-calls.cli.declined'), 'yellow');
  return { action: 'decline' };
}

/** Sends a request, shows its progress, and answers the server's questions: from `answers`, else by asking. */
export async function attend(
  { call, subscribe }: Session,
  server: string,
  order: Order,
  answers: readonly Fields[] = [],
): Promise<RunReport> {
  const unused = [...answers];
  let open: AbortController | undefined;
  let unfit: unknown;
  async function follow(event: AppEvent): Promise<void> {
    if (event.type === 'progress' && process.stderr.isTTY && !open) remark(describeProgress(event.progress), 'dim');
    if (event.type !== 'question') return;
    const { question } = event;
    open?.abort();
    open = question ? new AbortController() : undefined;
    if (!question || !open) return;
    remark(t('test-calls.cli.question', { server, message: question.message }));
    const answer = await answerTo(question, unused.shift(), open.signal);
    await call('test-calls.answer', { run: RUN, question: question.id, answer }).catch((error) => {
      unfit = error;
      return call('test-calls.end', { run: RUN });
    });
  }
  const unsubscribe = subscribe(follow, { snapshots: false });
  const report = await call('test-calls.run', { run: RUN, server, order })
    .catch((error) => Promise.reject(unfit ?? error))
    .finally(() => {
      unsubscribe();
      open?.abort();
    });
  for (const warning of report.warnings) remark(problemText(warning), 'yellow');
  return report;
}
