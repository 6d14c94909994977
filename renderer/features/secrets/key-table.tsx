import { Fragment, type ReactNode } from 'react';
import { ACCESS_TOKEN, isLeftOver, type StoredKey } from '../../../electron/core/contract/api-keys.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { useLocked } from '../../store/snapshot.ts';
import { showServer } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { MoveKeyDialog, RemoveKeyDialog } from './key-dialogs.tsx';
import { openEnterKey } from './open.tsx';
import './secrets.css';

/** With `server`, what is done to a key is done for that server only. */
export function KeyTable({ keys, server }: { keys: readonly StoredKey[]; server?: string }): ReactNode {
  return (
    <table className="key-table">
      <thead>
        <tr>
          <th>{t('keys.column.key')}</th>
          <th>{t('keys.column.users')}</th>
          <th>{t('keys.column.store')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {keys.map((stored) => (
          <tr key={stored.id}>
            <th scope="row">
              {stored.name === ACCESS_TOKEN ? t('keys.access-token') : <KeyName name={stored.name} />}
            </th>
            <Users stored={stored} server={server} />
            <Store stored={stored} />
            <Actions stored={stored} server={server} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A long name breaks between its words. */
function KeyName({ name }: { name: string }): ReactNode {
  return (
    <code>
      {[...name.matchAll(/[^_]+_*|_+/g)].map(({ 0: word, index }) => (
        <Fragment key={index}>
          {word}
          <wbr />
        </Fragment>
      ))}
    </code>
  );
}

type Props = { stored: StoredKey; server?: string };

function Users({ stored, server: own }: Props): ReactNode {
  if (isLeftOver(stored)) return <td data-tone="warning">{t('keys.nothing')}</td>;
  return (
    <td>
      <div className="key-users">
        {[...new Set(stored.users.map(({ server }) => server))].map((server) =>
          server === own ? (
            <span key={server}>{server}</span>
          ) : (
            <Button key={server} look="link" onClick={() => showServer(server)}>
              {server}
            </Button>
          ),
        )}
        {stored.usedElsewhere && <span className="muted">{t('keys.elsewhere')}</span>}
      </div>
    </td>
  );
}

function Store({ stored: { store, file, problem } }: Props): ReactNode {
  return (
    <td title={file}>
      <span data-tone={store === 'config' ? 'warning' : undefined}>{t(`keys.store.${store}`)}</span>
      {problem && <small data-tone="bad">{describeProblem(problem)}</small>}
    </td>
  );
}

function Actions({ stored, server }: Props): ReactNode {
  const locked = useLocked();
  const [user, ...others] = stored.users.filter((one) => (server ?? one.server) === one.server);
  const hasValue = !['key-unset', 'key-not-in-keychain'].includes(stored.problem?.code ?? '');
  const action = (verb: 'enter' | 'replace' | 'move' | 'remove', onClick: () => void): ReactNode => (
    <Button aria-label={`${t(`keys.${verb}`)}: ${stored.name}`} disabled={locked} onClick={onClick}>
      {t(`keys.${verb}`)}
    </Button>
  );
  return (
    <td>
      <div className="key-actions">
        {user &&
          action(hasValue ? 'replace' : 'enter', () => openEnterKey({ ...user, replaced: stored, forAll: !server }))}
        {user &&
          hasValue &&
          action('move', () => openDialog(<MoveKeyDialog stored={stored} users={[user, ...others]} />))}
        {(user || isLeftOver(stored)) &&
          action('remove', () => openDialog(<RemoveKeyDialog stored={stored} server={server} />))}
      </div>
    </td>
  );
}
