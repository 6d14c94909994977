import { type ReactNode, useState } from 'react';
import { ACCESS_TOKEN, type StoredKey } from '../../../electron/core/contract/api-keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { serverNamed } from '../../store/snapshot.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { takeFocus } from '../../ui/take-focus.ts';
import { StoreRadios, useStoreChoice } from './store-choice.tsx';
import { writeKey } from './use-keys.ts';

type Props = {
  server: string;
  /** Without one, the user names the key too. */
  name?: string;
  /** The key whose value is being replaced. */
  replaced?: StoredKey;
  /** Whether the servers that share it start out ticked. */
  forAll?: boolean;
};

export function EnterKeyDialog({ server, name: given, replaced, ...props }: Props): ReactNode {
  const [typedName, setName] = useState('');
  const [value, setValue] = useState('');
  const [forAll, setForAll] = useState(props.forAll ?? false);
  const choice = useStoreChoice({ server, name: given }, replaced?.store === 'dotenv' ? 'dotenv' : undefined);
  const name = given ?? typedName.trim();
  const others = [...new Set(replaced?.users.map((user) => user.server))].filter((other) => other !== server);
  const canShare = others.length > 0 && (choice.store === 'keychain') === (replaced?.store === 'keychain');
  const [place] = replaced?.users.find((user) => user.server === server)?.path ?? [];
  const staysInConfig =
    replaced?.store === 'config' && !!choice.obstacle && place !== 'env' && place !== 'http_headers';
  const nameLabel = t(serverNamed(server)?.transport === 'stdio' ? 'keys.variable' : 'keys.header');
  const valueLabel = t(name === ACCESS_TOKEN ? 'keys.access-token' : 'keys.value');
  const input = {
    server,
    name,
    value,
    store: staysInConfig ? undefined : (choice.store ?? 'keychain'),
    forAll: canShare && forAll,
  };
  const named = given === ACCESS_TOKEN ? t('keys.token.title', { server }) : t('keys.enter.title', { server, name });
  return (
    <Dialog title={given === undefined ? t('keys.add.title', { server }) : named}>
      <DialogForm
        action={t('keys.save')}
        failure={t('keys.failed')}
        onSave={() => writeKey('secrets.set', input, [server, ...(input.forAll ? others : [])])}
      >
        <div className="edit-field">
          {given === undefined && (
            <>
              <b>{nameLabel}</b>
              <TextField
                ref={takeFocus}
                aria-label={nameLabel}
                required
                value={typedName}
                onChange={({ target }) => setName(target.value)}
              />
            </>
          )}
          <b>{valueLabel}</b>
          <TextField
            ref={given === undefined ? undefined : takeFocus}
            type="password"
            aria-label={valueLabel}
            required
            value={value}
            onChange={({ target }) => setValue(target.value)}
          />
        </div>
        {staysInConfig ? <p className="muted">{t('keys.stays-in-config')}</p> : <StoreRadios choice={choice} />}
        {canShare && (
          <Checkbox checked={forAll} onChange={({ target }) => setForAll(target.checked)}>
            {t('keys.for-all', { servers: others.join(', ') })}
          </Checkbox>
        )}
      </DialogForm>
    </Dialog>
  );
}
