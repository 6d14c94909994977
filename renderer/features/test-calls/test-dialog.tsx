import { Ban, FlaskConical } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Fields } from '../../../electron/core/contract/test-calls.ts';
import { serverNamed } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { Revealed } from '../../ui/revealed.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import { DenialOffer } from '../sandbox/denial-offer.tsx';
import { Arguments, initialArguments, useFocusedForm } from './form/arguments.tsx';
import { Result } from './result/result.tsx';
import { endRun, endRunUnlessAside, type Subject, send, stepAside, useRun } from './run.ts';
import { Waiting } from './waiting.tsx';
import './test-dialog.css';

const SHORT_DESCRIPTION = 130;
const LONG_DESCRIPTION = 20_000;

/** What was typed outlives the dialog. */
const drafts = new Map<string, Fields>();

export function TestDialog({ subject, given }: { subject: Subject; given?: Fields }): ReactNode {
  const { server, kind, name, title, description, schema, remembered, timeoutSec } = subject;
  const key = JSON.stringify([serverNamed(server)?.id, kind, name]);
  const [args, setArgs] = useState(() => given ?? drafts.get(key) ?? { ...initialArguments(schema), ...remembered });
  const isRunning = useRun(({ phase }) => phase.type === 'running');
  const form = useFocusedForm('[type=submit]');

  useEffect(() => endRunUnlessAside, []);

  function change(next: Fields): void {
    drafts.set(key, next);
    setArgs(next);
  }

  function submit(approved = false): void {
    const order = subject.order(args);
    if (!isRunning) void send(server, order.kind === 'tool' ? { ...order, approved } : order);
  }

  return (
    <Dialog title={reveal(title)} size="large">
      <div className="test-call">
        <form
          ref={form}
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          {kind === 'resource' && <code className="test-call-description">{name}</code>}
          <Description text={description} />
          <Arguments schema={schema} value={args} onChange={change} />
          <footer>
            <span className="muted">
              {timeoutSec !== undefined && t('test-calls.timeout', { seconds: timeoutSec })}
            </span>
            <Button onClick={() => change(initialArguments(schema))}>{t('test-calls.reset')}</Button>
            <Button type="submit" look="primary" aria-disabled={isRunning}>
              {t(`test-calls.send.${kind}`)}
            </Button>
          </footer>
        </form>
        <section aria-label={t('test-calls.result')}>
          <Outcome subject={subject} onApprove={() => form.current?.reportValidity() && submit(true)} />
        </section>
      </div>
    </Dialog>
  );
}

function Description({ text }: { text: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const whole = text.trim();
  const isLong = whole.length > SHORT_DESCRIPTION;
  if (whole === '') return null;
  return (
    <p className="test-call-description" ref={keyboardScroller} data-open={isOpen}>
      <Revealed text={isLong && !isOpen ? `${whole.slice(0, SHORT_DESCRIPTION)}…` : whole.slice(0, LONG_DESCRIPTION)} />{' '}
      {isLong && (
        <Button look="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? 'test-calls.description.less' : 'test-calls.description.more')}
        </Button>
      )}
    </p>
  );
}

function Outcome({ subject, onApprove }: { subject: Subject; onApprove(): void }): ReactNode {
  const phase = useRun((state) => state.phase);
  switch (phase.type) {
    case 'idle':
    case 'cancelled':
      return (
        <Placeholder icon={phase.type === 'idle' ? FlaskConical : Ban} title={t(`test-calls.${phase.type}`)}>
          <p>{t(`test-calls.${phase.type}.why`)}</p>
        </Placeholder>
      );
    case 'approving':
      return (
        <div role="alert">
          <Card tone="warning" title={t('test-calls.approve.title')}>
            <p>{describeProblem(phase.problem)}</p>
            <DialogActions>
              <Button onClick={() => endRun()}>{t('test-calls.cancel')}</Button>
              <Button look="primary" onClick={onApprove}>
                {t('test-calls.approve.run')}
              </Button>
            </DialogActions>
          </Card>
        </div>
      );
    case 'running':
      return <Waiting key={phase.run} server={subject.server} running={phase} />;
    case 'failed':
      return (
        <>
          <Refusal title={t('test-calls.failed')} problem={phase.problem} />
          <DenialOffer problem={phase.problem} show={stepAside} />
        </>
      );
    case 'done':
      return <Result key={phase.run} subject={subject} run={phase.run} report={phase.report} />;
  }
}
