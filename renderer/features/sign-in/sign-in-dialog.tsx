import { type FormEvent, type ReactNode, useState } from 'react';
import { describeProblem, type Tone } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { type Callback, describeSignIn } from '../../../electron/core/contract/sign-in.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { chooseTab, showServer } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { useAttempt } from './attempt.ts';
import './sign-in.css';

export function SignInDialog({ server }: { server: string }): ReactNode {
  return (
    <Dialog title={t('sign-in.title', { server })}>
      <Steps server={server} />
    </Dialog>
  );
}

function Steps({ server }: { server: string }): ReactNode {
  const [step, restart] = useAttempt(server);
  const cancel = <Button onClick={closeDialog}>{t('sign-in.cancel')}</Button>;

  function openSettings(): void {
    closeDialog();
    showServer(server);
    chooseTab('settings');
  }

  switch (step.kind) {
    case 'preparing':
    case 'waiting':
      return (
        <>
          <Headline tone="busy">{t(`sign-in.${step.kind}`)}</Headline>
          {step.kind === 'waiting' && <Link server={server} link={step.link} browserProblem={step.browserProblem} />}
          <DialogActions>{cancel}</DialogActions>
        </>
      );
    case 'register':
      return (
        <>
          <CallbackAddress callback={step.callback} />
          <DialogActions>
            {cancel}
            <MainButton onClick={() => restart({ hasSeenCallback: true })}>{t('sign-in.continue')}</MainButton>
          </DialogActions>
        </>
      );
    case 'failed':
      return (
        <>
          <Refusal title={t('sign-in.failed')} problem={step.problem} />
          {step.callback ? <CallbackAddress callback={step.callback} /> : <p className="muted">{t('sign-in.kept')}</p>}
          <DialogActions>
            {cancel}
            {step.problem.params.canUseFile && (
              <Button onClick={() => restart({ useFile: true })}>{t('sign-in.use-file')}</Button>
            )}
            {step.callback ? (
              <MainButton onClick={openSettings}>{t('sign-in.open-settings')}</MainButton>
            ) : (
              <MainButton onClick={() => restart()}>{t('sign-in.retry')}</MainButton>
            )}
          </DialogActions>
        </>
      );
    case 'done':
      return (
        <>
          <Headline tone="good">{t('sign-in.done.sign-in', { server })}</Headline>
          <p className="muted">{describeSignIn(step.change.status).details.join(' · ')}</p>
          <p className="muted">{t(`sign-in.delivery.${step.change.delivery}`)}</p>
          <DialogActions>
            <MainButton onClick={closeDialog}>{t('sign-in.close')}</MainButton>
          </DialogActions>
        </>
      );
  }
}

/** It takes the focus, since the step before it has taken its own buttons away. */
function MainButton(props: { onClick(): void; children: string }): ReactNode {
  return <Button look="primary" autoFocus {...props} />;
}

function Headline({ tone, children }: { tone: Tone; children: string }): ReactNode {
  return (
    <p className="sign-in-headline" role="status">
      <ToneMark tone={tone} />
      {children}
    </p>
  );
}

function Copyable({ label, text, children }: { label: string; text: string; children?: ReactNode }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <div className="sign-in-field">
      <TextField aria-label={label} value={text} readOnly onFocus={({ target }) => target.select()} />
      <Button onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}>
        {t(copied ? 'sign-in.copied' : 'sign-in.copy')}
      </Button>
      {children}
    </div>
  );
}

function CallbackAddress({ callback }: { callback: Callback }): ReactNode {
  return (
    <>
      <p>{t('sign-in.register')}</p>
      <Copyable label={t('sign-in.callback')} text={callback.address} />
      {!callback.hasFixedPort && <p className="muted">{t('sign-in.any-port')}</p>}
    </>
  );
}

function Link({ server, link, browserProblem }: { server: string; link: string; browserProblem?: Problem }): ReactNode {
  const [refusal, setRefusal] = useState<Problem | null>();
  const shown = refusal === undefined ? browserProblem : refusal;

  async function openBrowser(): Promise<void> {
    const reply = await client.call('sign-in.openBrowser', { server });
    setRefusal(reply.ok ? null : reply.problem);
  }

  async function paste(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const address = String(new FormData(event.currentTarget).get('address'));
    const reply = await client.call('sign-in.paste', { server, address });
    setRefusal(reply.ok ? null : reply.problem);
  }

  return (
    <>
      <Copyable label={t('sign-in.link')} text={link}>
        <Button onClick={openBrowser}>{t('sign-in.open-browser')}</Button>
      </Copyable>
      <details className="sign-in-elsewhere">
        <summary>{t('sign-in.elsewhere')}</summary>
        <form className="sign-in-field" onSubmit={paste}>
          <TextField name="address" aria-label={t('sign-in.paste')} placeholder={t('sign-in.paste')} />
          <Button type="submit">{t('sign-in.finish')}</Button>
        </form>
      </details>
      {shown && (
        <p className="sign-in-problem" role="alert">
          {describeProblem(shown)}
        </p>
      )}
    </>
  );
}
