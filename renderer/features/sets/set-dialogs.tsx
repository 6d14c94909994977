import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import type { SetSummary } from '../../../electron/core/contract/commands/sets.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useReply } from '../../store/reply.ts';
import { write } from '../../store/write.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { DryRun } from '../../ui/dry-run.tsx';
import { NameField } from '../../ui/name-field.tsx';
import { refreshSets, useSets } from './use-sets.ts';

type Props = { title: string; action: string; onSave(): Promise<Reply<unknown>>; children: ReactNode };

function SetForm({ title, action, onSave, children }: Props): ReactNode {
  return (
    <Dialog title={title}>
      <DialogForm action={action} failure={t('sets.failed')} onSave={() => onSave().finally(refreshSets)}>
        {children}
      </DialogForm>
    </Dialog>
  );
}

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
