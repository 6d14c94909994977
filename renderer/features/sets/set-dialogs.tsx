import { type ReactNode, useState } from 'react';
import type { SetSummary } from '../../../electron/core/contract/commands/sets.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useReply } from '../../store/reply.ts';
import { write } from '../../store/write.ts';
import { NameField } from '../../ui/name-field.tsx';
import { DryRun } from '../definitions/preview.tsx';
import { SetForm } from './set-form.tsx';

export function RenameDialog({ set: { name } }: { set: SetSummary }): ReactNode {
  const [to, setTo] = useState(name);
  return (
    <SetForm
      title={t('sets.rename.title', { set: name })}
      action={t('sets.rename.do')}
      onSave={() => client.call('sets.rename', { name, to })}
    >
      <NameField label={t('sets.name')} value={to} onChange={setTo} />
    </SetForm>
  );
}

export function RemoveDialog({ set: { name } }: { set: SetSummary }): ReactNode {
  return (
    <SetForm
      title={t('sets.remove.title', { set: name })}
      action={t('sets.remove.do')}
      onSave={() => client.call('sets.remove', { name })}
    >
      <p>{t('sets.remove.help')}</p>
    </SetForm>
  );
}

export function ProfileDialog({ set }: { set: SetSummary }): ReactNode {
  const [profile, setProfile] = useState(set.profile);
  const input = { name: set.name, profile };
  const preview = useReply('sets.profile', { ...input, dryRun: true });
  return (
    <SetForm
      title={t('sets.profile.title', { set: set.name })}
      action={t('sets.profile.do')}
      onSave={() => write('sets.profile', input)}
    >
      <NameField label={t('sets.profile.name')} value={profile} onChange={setProfile} />
      <DryRun reply={preview}>
        <p className="muted">{t('sets.profile.help', { profile })}</p>
      </DryRun>
    </SetForm>
  );
}
