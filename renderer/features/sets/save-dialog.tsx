import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { NameField } from '../../ui/name-field.tsx';
import { SetForm } from './set-form.tsx';
import { useSets } from './use-sets.ts';

export function SaveDialog(): ReactNode {
  const [name, setName] = useState('');
  const replace = useSets()?.sets.some((set) => set.name === name.trim());
  return (
    <SetForm
      title={t('sets.save.title')}
      action={t(replace ? 'sets.replace' : 'sets.save')}
      onSave={() => client.call('sets.save', { name, replace })}
    >
      <NameField label={t('sets.name')} example={t('sets.name.example')} value={name} onChange={setName} />
      <p className="muted">{replace ? t('sets.replaces', { set: name.trim() }) : t('sets.about')}</p>
    </SetForm>
  );
}
