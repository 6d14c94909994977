import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { type Access, opening, type Proposal, type Reach } from '../../../electron/core/contract/sandbox.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { usePending } from '../../ui/pending.ts';
import { Loading } from '../../ui/placeholder.tsx';
import { ProblemDetails, Refusal } from '../../ui/problem-details.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { accessOf, type Choices, choicesOf, FolderChoices, NetworkChoices } from './choices.tsx';
import './sandbox.css';

/** With `denial`, the choices begin with that one thing opened. */
type Props = { server: string; denial?: Problem };

export function SandboxDialog({ server, denial }: Props): ReactNode {
  const reached = useReply('sandbox.reach', { server });
  const proposal = useReply('sandbox.propose', { server });
  const reach = reached?.ok ? reached.value[0] : undefined;
  return (
    <Dialog title={t('sandbox.title', { server })}>
      {reached && proposal ? (
        <Form server={server} denial={denial} reach={reach} proposal={proposal} />
      ) : (
        <Loading label={t('sandbox.loading')} />
      )}
    </Dialog>
  );
}

function Form({ server, denial, reach, proposal }: Props & { reach?: Reach; proposal: Reply<Proposal> }): ReactNode {
  const proposed: Access = proposal.ok ? proposal.value.access : { read: [], write: [], network: 'off' };
  const [choices, setChoices] = useState(() => choicesOf((denial && opening(proposed, denial)) ?? proposed));
  const [refusal, setRefusal] = useState<Problem>();
  const [pending, start] = usePending();
  const isOpen = useRef(true);
  const widened = refusal && opening(accessOf(choices), refusal);

  // Whoever closes the dialog during the trial wants nothing saved.
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
      void client.call('sandbox.cancel', { server });
    };
  }, [server]);

  function attempt(edit: () => Promise<Reply<unknown>>): void {
    void start(async () => {
      setRefusal(undefined);
      const reply = await edit();
      if (!reply.ok) setRefusal(isQuestion(reply.problem) ? undefined : reply.problem);
      else if (isOpen.current) closeDialog();
    });
  }

  function save(access: Access, anyway?: boolean): void {
    attempt(() => write('sandbox.on', { server, access, anyway }));
  }

  function saveWider(access: Access): void {
    setChoices(choicesOf(access));
    save(access);
  }

  function onChange(changed: Partial<Choices>): void {
    setChoices({ ...choices, ...changed });
    setRefusal(undefined);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    save(accessOf(choices));
  }

  return (
    <form className="dialog-form sandbox-form" onSubmit={onSubmit}>
      {[(proposal.ok && reach?.obstacle) || [], reach?.warnings ?? []].flat().map((problem) => (
        <p key={describeProblem(problem)} data-tone="warning">
          {describeProblem(problem)}
        </p>
      ))}
      {proposal.ok ? (
        <fieldset disabled={pending}>
          <FolderChoices proposal={proposal.value} choices={choices} onChange={onChange} />
          <NetworkChoices proposal={proposal.value} choices={choices} onChange={onChange} />
        </fieldset>
      ) : (
        <Refusal title={t('sandbox.unavailable')} problem={proposal.problem} />
      )}
      {refusal && (
        <div role="alert" ref={showWithButtons}>
          <Card tone="bad" title={t('sandbox.not-saved')}>
            <ProblemDetails problem={refusal} />
            {widened && <Button onClick={() => saveWider(widened)}>{t('sandbox.allow')}</Button>}
            {refusal.code === 'sandbox-tools-differ' && (
              <Button onClick={() => save(accessOf(choices), true)}>{t('sandbox.save-anyway')}</Button>
            )}
          </Card>
        </div>
      )}
      <DialogActions>
        <span className="sandbox-aside muted" aria-live="polite">
          {pending && <Spinner />}
          {pending && t('sandbox.trying', { server })}
          {!pending && reach?.sandbox && (
            <Button onClick={() => attempt(() => write('sandbox.off', { server }))}>{t('sandbox.turn-off')}</Button>
          )}
        </span>
        <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
        {proposal.ok && (
          <Button type="submit" look="primary" aria-disabled={pending}>
            {t('sandbox.save')}
          </Button>
        )}
      </DialogActions>
    </form>
  );
}

function showWithButtons(refusal: HTMLElement | null): void {
  for (const part of [refusal?.nextElementSibling, refusal]) part?.scrollIntoView({ block: 'nearest' });
}
