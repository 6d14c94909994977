import { type ReactNode, useState } from 'react';
import { mayBeStored } from '../../../electron/core/contract/auth.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useMirror } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { inScope } from '../../store/write.ts';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { emptyDraft } from '../settings/draft.ts';
import { keepDraft, renameDraft } from '../settings/drafts.ts';
import { EditDialog } from './edit-dialog.tsx';
import { follow } from './follow.ts';
import { takeFocus } from './take-focus.ts';

type Props = { server: string };

function freeName(server: string): string {
  const taken = new Set(useMirror.getState().snapshot?.servers.map(({ name }) => name));
  let number = 2;
  while (taken.has(`${server}-${number}`)) number++;
  return `${server}-${number}`;
}

function NameField({ name, onName }: { name: string; onName(name: string): void }): ReactNode {
  const label = t('definition.new-name');
  return (
    <div className="edit-field">
      <b>{label}</b>
      <TextField
        ref={takeFocus}
        aria-label={label}
        value={name}
        onChange={({ target }) => onName(target.value.trim())}
      />
    </div>
  );
}

export function DuplicateDialog({ server }: Props): ReactNode {
  const [name, setName] = useState(() => freeName(server));
  return (
    <EditDialog
      title={t('definition.duplicate.title', { server })}
      action={t('definition.duplicate.do')}
      command="definition.duplicate"
      input={{ server, name, ...inScope() }}
      prompt={name ? undefined : t('definition.new-name.prompt')}
      onDone={() => follow(name)}
    >
      <NameField name={name} onName={setName} />
    </EditDialog>
  );
}

export function RenameDialog({ server }: Props): ReactNode {
  const [name, setName] = useState(server);
  return (
    <EditDialog
      title={t('definition.rename.title', { server })}
      action={t('definition.rename.do')}
      command="definition.rename"
      input={{ server, name }}
      prompt={name && name !== server ? undefined : t('definition.new-name.prompt')}
      onDone={() => {
        renameDraft(server, name);
        follow(name);
      }}
    >
      <NameField name={name} onName={setName} />
    </EditDialog>
  );
}

export function RemoveDialog({ server }: Props): ReactNode {
  const [signsOut, setSignsOut] = useState(false);
  const signIn = useReply('auth.status', { server });
  return (
    <EditDialog
      title={t('definition.remove.title', { server })}
      action={t('definition.remove.do')}
      command="definition.remove"
      input={{ server }}
      onDone={() => {
        keepDraft(server, emptyDraft);
        if (signsOut) void run('auth.signOut', { server, removed: true });
      }}
    >
      <p className="muted">{t('definition.remove.help')}</p>
      {signIn?.ok && mayBeStored(signIn.value) && (
        <Checkbox checked={signsOut} onChange={({ target }) => setSignsOut(target.checked)}>
          {t('auth.delete-too')}
        </Checkbox>
      )}
    </EditDialog>
  );
}
