import { type ReactNode, useEffect, useState } from 'react';
import { describeProgress, type Progress, type Question } from '../../../electron/core/contract/bench.ts';
import type { Answer } from '../../../electron/core/contract/commands/bench.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { Quote } from '../../ui/quote.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { CopyButton } from './copy-button.tsx';
import { initialArguments, SchemaFields } from './form/arguments.tsx';
import { useFocusedForm } from './form/focus.ts';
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
        onAnswer={(answer) => client.call('bench.answer', { run, question: question.id, answer })}
      />
    );
  }
  return (
    <div className="placeholder if-slow">
      <Spinner />
      <h3>{t(isStarting ? 'bench.starting' : 'bench.running')}</h3>
      {progress && <ProgressBar progress={progress} />}
      <p>{t('bench.elapsed', { seconds })}</p>
      <Button onClick={() => endRun('cancelled')}>{t('bench.cancel')}</Button>
    </div>
  );
}

function ProgressBar({ progress }: { progress: Progress }): ReactNode {
  const { done, total } = progress;
  return (
    <>
      {total !== null && <progress aria-label={t('bench.progress.label')} value={done} max={total} />}
      <p>{describeProgress(progress)}</p>
    </>
  );
}

type Props = { server: string; question: Question; onAnswer(answer: Answer): void };

function Asked({ server, question, onAnswer }: Props): ReactNode {
  const [content, setContent] = useState(() =>
    question.mode === 'form' ? initialArguments(question.schema) : undefined,
  );
  // Never the button that accepts: the key that sent the call may still be down.
  const form = useFocusedForm('button');
  return (
    <form
      ref={form}
      className="question"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer({ action: 'accept', content });
      }}
    >
      <div role="alert">
        <Card tone="busy" title={t('bench.question.title', { server })}>
          <p>{question.message}</p>
        </Card>
      </div>
      <div className="question-body">
        {question.mode === 'form' ? (
          <SchemaFields schema={question.schema} value={content ?? {}} onChange={setContent} />
        ) : (
          <>
            <Quote>{question.url}</Quote>
            <p className="muted">{t('bench.question.url')}</p>
            <CopyButton text={() => question.url} />
          </>
        )}
      </div>
      <DialogActions>
        <Button onClick={() => onAnswer({ action: 'cancel' })}>{t('bench.question.dismiss')}</Button>
        <Button onClick={() => onAnswer({ action: 'decline' })}>{t('bench.question.decline')}</Button>
        <Button type="submit" look="primary">
          {t(`bench.question.${question.mode}-accept`)}
        </Button>
      </DialogActions>
    </form>
  );
}
