import { type ReactNode, type SubmitEvent, useState } from 'react';
import { ACCESS_TOKEN } from '../../../electron/core/contract/api-keys.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useLocked } from '../../store/snapshot.ts';
import { isQuestion } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { usePending } from '../../ui/pending.ts';
import { Row } from '../../ui/setting-row.tsx';
import { KeyTable } from './key-table.tsx';
import { openEnterKey } from './open.tsx';
import { useStoreChoice } from './store-choice.tsx';
import { useKeys, writeKey } from './use-keys.ts';

/** The keys that a server gets, and the ways to give it one more. */
export function ServerKeys({ server: { name: server, transport, plugin } }: { server: ServerSummary }): ReactNode {
  const locked = useLocked();
  const reply = useKeys(server);
  if (plugin || !reply?.ok) return null;
  const keys = reply.value;
  const hasToken = keys.some(({ users }) =>
    users.some((user) => user.server === server && user.name.toLowerCase() === ACCESS_TOKEN.toLowerCase()),
  );
  return (
    <section className="settings server-keys" aria-label={t('keys.title')}>
      {transport === 'streamable_http' && !hasToken && <AccessToken server={server} />}
      <div className="server-keys-head">
        <b>{t('keys.title')}</b>
        <span className="muted">{keys.length === 0 && t('keys.none-here')}</span>
        <Button disabled={locked} onClick={() => openEnterKey({ server })}>
          {t('keys.add')}
        </Button>
      </div>
      {keys.length > 0 && <KeyTable keys={keys} server={server} />}
    </section>
  );
}

function AccessToken({ server }: { server: string }): ReactNode {
  const [value, setValue] = useState('');
  const [refusal, setRefusal] = useState<Problem>();
  const [pending, start] = usePending();
  const { store = 'keychain' } = useStoreChoice({ server, name: ACCESS_TOKEN });

  async function save(): Promise<void> {
    const reply = await writeKey('secrets.set', { server, name: ACCESS_TOKEN, value, store }, [server]);
    if (!reply.ok && !isQuestion(reply.problem)) setRefusal(reply.problem);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void start(save);
  }

  return (
    <form onSubmit={onSubmit} onChange={() => setRefusal(undefined)}>
      <Row
        label={t('keys.access-token')}
        help={t('keys.access-token.help', { store })}
        fault={refusal && describeProblem(refusal)}
      >
        {(described) => (
          <div className="setting-line">
            <TextField
              type="password"
              aria-label={t('keys.access-token')}
              value={value}
              onChange={({ target }) => setValue(target.value)}
              {...described}
            />
            <Button type="submit" disabled={!value} aria-busy={pending}>
              {t('keys.save-token')}
            </Button>
          </div>
        )}
      </Row>
    </form>
  );
}
