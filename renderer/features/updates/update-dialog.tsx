import { type ReactNode, useState } from 'react';
import type { UpdateTrial } from '../../../electron/core/contract/commands/updates.ts';
import { describeStart, factsOf } from '../../../electron/core/contract/describe-updates.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { changesThings } from '../../../electron/core/contract/safety.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { closeDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { inChosenScope, isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { usePending } from '../../ui/pending.ts';
import { Loading } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import { ChangeList } from '../changes/change-list.tsx';

type Props = { server: string; version: string };

export function UpdateDialog(props: Props): ReactNode {
  const [round, setRound] = useState(0);
  return (
    <Dialog title={t('updates.title', props)} size="large">
      <Attempt key={round} {...props} onRetry={() => setRound(round + 1)} />
    </Dialog>
  );
}

function Attempt({ server, version, onRetry }: Props & { onRetry(): void }): ReactNode {
  const reply = useReply('updates.try', { server, version });
  const trial = reply?.ok ? reply.value : null;
  const [refusal, setRefusal] = useState<Problem>();
  const [chosen, setChosen] = useState<boolean>();
  const [, start] = usePending();
  const failure = refusal ?? (reply?.ok === false ? reply.problem : undefined);
  const restrainable = trial?.canAsk ? trial.newlyUnasked : [];
  const ask = chosen ?? restrainable.some(changesThings);

  async function take(): Promise<void> {
    const revision = trial?.changes.revision ?? '';
    const taken = await write('updates.take', { server, version, revision, ask, ...inChosenScope() });
    if (taken.ok) closeDialog();
    else if (!isQuestion(taken.problem)) setRefusal(taken.problem);
  }

  return (
    <>
      <div className="tool-changes" ref={keyboardScroller}>
        {!reply && <Loading label={t('updates.trying', { version })} />}
        {failure && <Refusal title={t('updates.failed')} problem={failure} />}
        {reply?.ok && !trial && <p>{t('updates.not-needed', { server })}</p>}
        {trial && !failure && <Findings trial={trial} />}
      </div>
      <footer className="tool-changes-foot update-foot">
        <div>
          {!failure && restrainable.length > 0 && (
            <Checkbox checked={ask} onChange={({ target }) => setChosen(target.checked)}>
              {t('updates.ask', { tools: someNames(restrainable.map(({ name }) => name)) })}
            </Checkbox>
          )}
        </div>
        <DialogActions>
          <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
          <Button look="primary" disabled={!trial && !failure} onClick={failure ? onRetry : () => start(take)}>
            {t(failure ? 'updates.again' : 'updates.take')}
          </Button>
        </DialogActions>
      </footer>
    </>
  );
}

function Findings({ trial }: { trial: UpdateTrial }): ReactNode {
  return (
    <>
      <div role="status">
        <Card tone="neutral" title={describeStart(trial)}>
          <dl className="update-facts">
            {factsOf(trial).map(({ label, lines, isWorrying }) => (
              <div key={label}>
                <dt className="muted">{label}</dt>
                <dd data-tone={isWorrying ? 'warning' : undefined}>
                  {lines.map((line) => (
                    <p key={line}>{line}</p>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
          <p className="muted">{t(trial.tokens.before ? 'updates.undoable' : 'updates.no-present')}</p>
        </Card>
      </div>
      <ChangeList changes={trial.changes} />
    </>
  );
}
