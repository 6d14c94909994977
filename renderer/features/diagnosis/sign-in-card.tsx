import { type ReactNode, useEffect } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EnterKeyButtons } from '../secrets/enter-key-buttons.tsx';
import { openSignIn } from '../sign-in/open-sign-in.tsx';
import { Consequence, MakeOptional } from './actions.tsx';
import type { CardProps } from './card-props.ts';
import { Findings } from './warnings.tsx';

/** Nothing announces a sign-in that was made in a terminal, so coming back to the window looks for one. */
async function checkIfSignedIn(server: string): Promise<void> {
  const reply = await client.call('sign-in.status', { server });
  if (reply.ok && 'store' in reply.value) await run('servers.restart', { server });
}

export function SignInCard({ server, cause, others }: CardProps): ReactNode {
  const { code } = cause;
  const { name } = server;
  const isSignedOut = code === 'sign-in-needed';
  const isOutOfReach = code === 'keychain-locked' || code === 'keychain-missing';

  useEffect(() => {
    if (!isSignedOut) return undefined;
    const look = (): void => void checkIfSignedIn(name);
    window.addEventListener('focus', look);
    return () => window.removeEventListener('focus', look);
  }, [name, isSignedOut]);

  return (
    <Card tone="warning" title={isSignedOut ? t('state.needs-auth') : describeProblem(cause)}>
      <p>{t(isOutOfReach ? 'sign-in.out-of-reach' : 'sign-in.needed')}</p>
      <Consequence server={server} />
      <div className="card-actions">
        {isOutOfReach && (
          <Button look="primary" onClick={() => run('servers.restart', { server: name })}>
            {t('sign-in.retry')}
          </Button>
        )}
        <Button look={isOutOfReach ? 'plain' : 'primary'} onClick={() => openSignIn(name)}>
          {t(isSignedOut ? 'sign-in.sign-in' : 'sign-in.sign-in-again')}
        </Button>
        {!isSignedOut && !isOutOfReach && (
          <Button onClick={() => run('sign-in.signOut', { server: name })}>{t('sign-in.sign-out')}</Button>
        )}
        <EnterKeyButtons server={server} problem={cause} />
        <MakeOptional server={server} />
      </div>
      <Findings server={server} problems={others} />
    </Card>
  );
}
