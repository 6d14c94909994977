import { type ReactNode, useEffect, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import type { Answer } from '../../../electron/core/contract/commands/test-calls.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { describeProgress, type Progress, type Question } from '../../../electron/core/contract/test-calls.ts';
import { client } from '../../store/client.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { Quote } from '../../ui/quote.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { initialArguments, SchemaFields, useFocusedForm } from './form/arguments.tsx';
import { endRun, type Running } from './run.ts';

export function Waiting({
  server,
  running: { run, progress, question },
}: {
  server: string;
  running: Running;
}): ReactNode {
  const isStarting = useSnapshot(({ servers }) => servers.find(({ name }) => name === server)?.state !== 'ready');
  const [seconds, setSeconds] = useState(0);
  const isAsking = question !== null;
  useEffect(() => {
    const timer = isAsking ? undefined : setInterval(() => setSeconds((counted) => counted + 1), 1000);
    return () => clearInterval(timer);
  }, [isAsking]);

  if (question) {
    return (
      <Asked
        key={question.id}
        server={server}
        question={question}
        onAnswer={(answer) => client.call('test-calls.answer', { run, question: question.id, answer })}
      />
    );
  }
  return (
    <div className="placeholder if-slow">
      <Spinner />
      <h3>{t(isStarting ? 'test-calls.starting' : 'test-calls.running')}</h3>
      {progress && <ProgressBar progress={progress} />}
      <p>{t('test-calls.elapsed', { seconds })}</p>
      <Button onClick={() => endRun('cancelled')}>{t('test-calls.cancel')}</Button>
    </div>
  );
}

function ProgressBar({ progress }: { progress: Progress }): ReactNode {
  const { done, total } = progress;
  return (
    <>
      {total !== null && <progress aria-label={t('test-calls.progress.label')} value={done} max={total} />}
      <p>{describeProgress(progress)}</p>
    </>
  );
}

type Props = { server: string; question: Question; onAnswer(answer: Answer): Promise<Reply<void>> };

function Asked({ server, question, onAnswer }: Props): ReactNode {
  const [content, setContent] = useState(() =>
    question.mode === 'form' ? initialArguments(question.schema) : undefined,
  );
  const [fault, setFault] = useState<Problem | null>(null);
  // Never the button that accepts: the key that sent the call may still be down.
  const form = useFocusedForm('button');
  return (
    <form
      ref={form}
      className="question"
      onChange={() => setFault(null)}
      onSubmit={async (event) => {
        event.preventDefault();
        const reply = await onAnswer({ action: 'accept', content });
        if (!reply.ok) setFault(reply.problem);
      }}
    >
      <div role="alert">
        <Card tone="busy" title={t('test-calls.question.title', { server })}>
          <p>{question.message}</p>
        </Card>
      </div>
      <div className="question-body">
        {question.mode === 'form' ? (
          <SchemaFields schema={question.schema} value={content ?? {}} onChange={setContent} />
        ) : (
          <>
            <Quote>{question.url}</Quote>
            <p className="muted">{t('test-calls.question.url')}</p>
            <CopyButton text={() => question.url} />
          </>
        )}
      </div>
      {fault && (
        <p className="form-fault" role="alert">
          {describeProblem(fault)}
        </p>
      )}
      <DialogActions>
        <Button onClick={() => onAnswer({ action: 'cancel' })}>{t('test-calls.question.dismiss')}</Button>
        <Button onClick={() => onAnswer({ action: 'decline' })}>{t('test-calls.question.decline')}</Button>
        <Button type="submit" look="primary">
          {t(`test-calls.question.${question.mode}-accept`)}
        </Button>
      </DialogActions>
    </form>
  );
}
