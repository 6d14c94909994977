import { type ReactNode, useState } from 'react';
import type { KeyUser, StoredKey } from '../../../electron/core/contract/api-keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { DryRun } from '../../ui/dry-run.tsx';
import { Select } from '../../ui/fields.tsx';
import { StoreRadios, useStoreChoice } from './store-choice.tsx';
import { writeKey } from './use-keys.ts';

type MoveProps = { stored: StoredKey; users: readonly [KeyUser, ...KeyUser[]] };

/** A key that several servers share moves for one of them at a time. */
export function MoveKeyDialog({ stored, users }: MoveProps): ReactNode {
  const [index, setIndex] = useState(0);
  const { server, name } = users[index] ?? users[0];
  const choice = useStoreChoice({ server, name }, stored.store === 'keychain' ? 'dotenv' : undefined);
  const input = { server, name, store: choice.store ?? 'keychain' };
  const preview = useReply('secrets.moveTo', { ...input, dryRun: true });
  return (
    <Dialog title={t('keys.move.title', { name: stored.name })}>
      <DialogForm
        action={t('keys.move')}
        failure={t('keys.failed')}
        onSave={() => writeKey('secrets.moveTo', input, [])}
      >
        {users.length > 1 && (
          <div className="edit-field">
            <b>{t('keys.move.for')}</b>
            <Select
              aria-label={t('keys.move.for')}
              value={index}
              onChange={({ target }) => setIndex(Number(target.value))}
            >
              {users.map((user, at) => (
                <option key={`${user.server} ${user.name}`} value={at}>
                  {user.server}
                </option>
              ))}
            </Select>
          </div>
        )}
        <StoreRadios choice={choice} />
        <DryRun reply={preview} prompt={choice.store === stored.store ? t('keys.move.is-there') : undefined} />
      </DialogForm>
    </Dialog>
  );
}

/** With `server`, the key is taken from that server only. */
export function RemoveKeyDialog({ stored, server }: { stored: StoredKey; server?: string }): ReactNode {
  const input = { ids: [stored.id], server };
  const preview = useReply('secrets.remove', { ...input, dryRun: true });
  const servers = server === undefined ? [...new Set(stored.users.map((user) => user.server))] : [server];
  return (
    <Dialog title={t('keys.remove.title', { name: stored.name })}>
      <DialogForm
        action={t('keys.remove')}
        failure={t('keys.failed')}
        onSave={() => writeKey('secrets.remove', input, [])}
      >
        {servers.length > 0 && <p>{t('keys.remove.from', { servers: servers.join(', ') })}</p>}
        <DryRun reply={preview} />
      </DialogForm>
    </Dialog>
  );
}
