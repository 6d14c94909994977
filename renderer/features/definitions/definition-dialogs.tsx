import { type ReactNode, useState } from 'react';
import { ownedBy } from '../../../electron/core/contract/api-keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { mayBeStored } from '../../../electron/core/contract/sign-in.ts';
import { useReply } from '../../store/reply.ts';
import type { NamedScope } from '../../store/scopes.ts';
import { serverNamed, useMirror } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { showIfListed } from '../../store/view.ts';
import { edit, inChosenScope } from '../../store/write.ts';
import { EditDialog } from '../../ui/edit-dialog.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { NameField } from '../../ui/name-field.tsx';
import { ScopeSelect } from '../../ui/scope-select.tsx';
import { emptyDraft } from '../settings/draft.ts';
import { keepDraft, moveDraft } from '../settings/drafts.ts';

type Props = { server: string; id: string };

/** Takes the unsaved settings along to the server's new name or file, and shows it there. */
function followServer(id: string, name: string): void {
  const moved = serverNamed(name);
  if (moved) moveDraft(id, moved.id);
  showIfListed(name);
}

function freeName(server: string): string {
  const taken = new Set(useMirror.getState().snapshot?.servers.map(({ name }) => name));
  let number = 2;
  while (taken.has(`${server}-${number}`)) number++;
  return `${server}-${number}`;
}

export function DuplicateDialog({ server }: { server: string }): ReactNode {
  const [name, setName] = useState(() => freeName(server));
  return (
    <EditDialog
      title={t('definitions.duplicate.title', { server })}
      action={t('definitions.duplicate.do')}
      command="definitions.duplicate"
      input={{ server, name, ...inChosenScope() }}
      prompt={name ? undefined : t('definitions.new-name.prompt')}
      onDone={() => showIfListed(name)}
    >
      <NameField label={t('definitions.new-name')} value={name} onChange={(text) => setName(text.trim())} />
    </EditDialog>
  );
}

export function RenameDialog({ server, id }: Props): ReactNode {
  const [name, setName] = useState(server);
  return (
    <EditDialog
      title={t('definitions.rename.title', { server })}
      action={t('definitions.rename.do')}
      command="definitions.rename"
      input={{ server, name }}
      prompt={name && name !== server ? undefined : t('definitions.new-name.prompt')}
      onDone={() => followServer(id, name)}
    >
      <NameField label={t('definitions.new-name')} value={name} onChange={(text) => setName(text.trim())} />
    </EditDialog>
  );
}

export function RemoveDialog({ server, id }: Props): ReactNode {
  const [signsOut, setSignsOut] = useState(false);
  const [removesKeys, setRemovesKeys] = useState(false);
  const signIn = useReply('sign-in.status', { server });
  const listed = useReply('secrets.keys', { server });
  const keys = listed?.ok ? ownedBy(listed.value, server) : [];
  return (
    <EditDialog
      title={t('definitions.remove.title', { server })}
      action={t('definitions.remove.do')}
      command="definitions.remove"
      input={{ server }}
      onDone={() => {
        keepDraft(id, emptyDraft);
        if (signsOut) void run('sign-in.signOut', { server, removed: true });
        if (removesKeys) void edit('secrets.remove', { ids: keys.map((key) => key.id) });
      }}
    >
      <p className="muted">{t('definitions.remove.help')}</p>
      {signIn?.ok && mayBeStored(signIn.value) && (
        <Checkbox checked={signsOut} onChange={({ target }) => setSignsOut(target.checked)}>
          {t('sign-in.delete-too')}
        </Checkbox>
      )}
      {keys.length > 0 && (
        <Checkbox checked={removesKeys} onChange={({ target }) => setRemovesKeys(target.checked)}>
          {t('keys.remove-too', { names: keys.map(({ name }) => name).join(', ') })}
        </Checkbox>
      )}
    </EditDialog>
  );
}

export function MoveDialog({ server, id, scopes }: Props & { scopes: readonly NamedScope[] }): ReactNode {
  const [to, setTo] = useState(scopes[0] ?? 'user');
  return (
    <EditDialog
      title={t('definitions.move.title', { server })}
      action={t('definitions.move.do')}
      command="definitions.move"
      input={{ server, to }}
      onDone={() => followServer(id, server)}
    >
      <div className="edit-field">
        <b>{t('definitions.move.to')}</b>
        <ScopeSelect label={t('definitions.move.to')} scopes={scopes} chosen={to} onChoose={setTo} />
      </div>
    </EditDialog>
  );
}
