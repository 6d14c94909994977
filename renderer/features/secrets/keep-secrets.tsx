import type { ReactNode } from 'react';
import type { ChosenStore } from '../../../electron/core/contract/api-keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Checkbox } from '../../ui/fields.tsx';

type Props = { store: ChosenStore; checked: boolean; onChange(checked: boolean): void };

/** The offer to keep the secrets of a new server out of the config. */
export function KeepSecrets({ store, checked, onChange }: Props): ReactNode {
  const offer = store === 'keychain' ? 'keys.offer' : 'secrets.offer';
  return (
    <Checkbox checked={checked} onChange={({ target }) => onChange(target.checked)}>
      {t(offer)} <span className="muted">{t(`${offer}.hint`)}</span>
    </Checkbox>
  );
}
