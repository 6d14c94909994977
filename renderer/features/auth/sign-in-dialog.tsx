import { type FormEvent, type ReactNode, useState } from 'react';
import { type Callback, describeSignIn } from '../../../electron/core/contract/auth.ts';
import { describeProblem, type Tone } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { chooseTab, showServer } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { useAttempt } from './attempt.ts';
import './auth.css';

export function SignInDialog({ server }: { server: string }): ReactNode {
  return (
    <Dialog title={t('auth.title', { server })}>
      <Steps server={server} />
    </Dialog>
  );
}

function Steps({ server }: { server: string }): ReactNode {
  const [step, restart] = useAttempt(server);
  const cancel = <Button onClick={closeDialog}>{t('auth.cancel')}</Button>;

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
          <Headline tone="busy">{t(`auth.${step.kind}`)}</Headline>
          {step.kind === 'waiting' && <Link server={server} link={step.link} hindrance={step.hindrance} />}
          <DialogActions>{cancel}</DialogActions>
        </>
      );
    case 'register':
      return (
        <>
          <CallbackAddress callback={step.callback} />
          <DialogActions>
            {cancel}
            <MainButton onClick={() => restart({ hasSeenCallback: true })}>{t('auth.continue')}</MainButton>
          </DialogActions>
        </>
      );
    case 'failed':
      return (
        <>
          <Refusal title={t('auth.failed')} problem={step.problem} />
          {step.callback ? <CallbackAddress callback={step.callback} /> : <p className="muted">{t('auth.kept')}</p>}
          <DialogActions>
            {cancel}
            {step.problem.params.canUseFile && (
              <Button onClick={() => restart({ useFile: true })}>{t('auth.use-file')}</Button>
            )}
            {step.callback ? (
              <MainButton onClick={openSettings}>{t('auth.open-settings')}</MainButton>
            ) : (
              <MainButton onClick={() => restart()}>{t('auth.retry')}</MainButton>
            )}
          </DialogActions>
        </>
      );
    case 'done':
      return (
        <>
          <Headline tone="good">{t('auth.done.sign-in', { server })}</Headline>
          <p className="muted">{describeSignIn(step.change.status).details.join(' · ')}</p>
          <p className="muted">{t(`auth.delivery.${step.change.delivery}`)}</p>
          <DialogActions>
            <MainButton onClick={closeDialog}>{t('auth.close')}</MainButton>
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
        {t(copied ? 'auth.copied' : 'auth.copy')}
      </Button>
      {children}
    </div>
  );
}

function CallbackAddress({ callback }: { callback: Callback }): ReactNode {
  return (
    <>
      <p>{t('auth.register')}</p>
      <Copyable label={t('auth.callback')} text={callback.address} />
      {!callback.hasFixedPort && <p className="muted">{t('auth.any-port')}</p>}
    </>
  );
}

function Link({ server, link, hindrance }: { server: string; link: string; hindrance?: Problem }): ReactNode {
  const [refusal, setRefusal] = useState<Problem | null>();
  const shown = refusal === undefined ? hindrance : refusal;

  async function openBrowser(): Promise<void> {
    const reply = await client.call('auth.openBrowser', { server });
    setRefusal(reply.ok ? null : reply.problem);
  }

  async function paste(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const address = String(new FormData(event.currentTarget).get('address'));
    const reply = await client.call('auth.paste', { server, address });
    setRefusal(reply.ok ? null : reply.problem);
  }

  return (
    <>
      <Copyable label={t('auth.link')} text={link}>
        <Button onClick={openBrowser}>{t('auth.open-browser')}</Button>
      </Copyable>
      <details className="sign-in-elsewhere">
        <summary>{t('auth.elsewhere')}</summary>
        <form className="sign-in-field" onSubmit={paste}>
          <TextField name="address" aria-label={t('auth.paste')} placeholder={t('auth.paste')} />
          <Button type="submit">{t('auth.finish')}</Button>
        </form>
      </details>
      {shown && (
        <p className="sign-in-hindrance" role="alert">
          {describeProblem(shown)}
        </p>
      )}
    </>
  );
}
