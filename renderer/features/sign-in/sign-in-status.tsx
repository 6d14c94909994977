import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { describeSignIn, mayBeStored } from '../../../electron/core/contract/sign-in.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { usePending } from '../../ui/pending.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { openSignIn, useInvitation } from './open-sign-in.tsx';
import './sign-in.css';

type Props = { server: ServerSummary };

/** How Codex authenticates to an HTTP server, and what can be done about it. */
export function SignInStatus({ server }: Props): ReactNode {
  useInvitation(server.name);
  // A sign-in that is needed has a card of its own.
  return !(server.enabled && server.result?.status === 'needs-auth') && <StatusLine server={server} />;
}

function StatusLine({ server: { name: server, revision, result } }: Props): ReactNode {
  const [thorough, setThorough] = useState(false);
  const [changes, setChanges] = useState(0);
  const [pending, start] = usePending();
  const hasDialog = useDialog(({ dialog }) => dialog !== null);
  const reply = useReply('sign-in.status', { server, thorough }, [revision, result?.at, changes, hasDialog].join());
  if (!reply?.ok || reply.value.kind === 'not-applicable') return <div className="sign-in-status" />;

  const status = reply.value;
  const { text, details, tone } = describeSignIn(status);
  const change = (name: 'sign-in.signOut' | 'sign-in.moveToKeychain') => () =>
    start(() => run(name, { server }).then(() => setChanges(changes + 1)));
  const actions = [
    (status.kind === 'unasked' || status.kind === 'encrypted') && {
      label: t('sign-in.look'),
      act: () => setThorough(true),
    },
    'canMove' in status && status.canMove && { label: t('sign-in.move'), act: change('sign-in.moveToKeychain') },
    status.kind !== 'bearer' &&
      status.kind !== 'header' && {
        label: t('store' in status ? 'sign-in.sign-in-again' : 'sign-in.sign-in'),
        act: () => openSignIn(server),
      },
    mayBeStored(status) && { label: t('sign-in.sign-out'), act: change('sign-in.signOut') },
  ].filter((action) => action !== false);

  return (
    <section className="sign-in-status" aria-label={t('sign-in.label')}>
      <ToneMark tone={pending || (thorough && status.kind === 'encrypted') ? 'busy' : tone} />
      <p>{text}</p>
      {actions.map(({ label, act }) => (
        <Button key={label} look="link" onClick={act}>
          {label}
        </Button>
      ))}
      {details.length > 0 && <p className="muted">{details.join(' · ')}</p>}
    </section>
  );
}
