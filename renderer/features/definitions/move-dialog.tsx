import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { EditDialog } from './edit-dialog.tsx';
import { follow } from './follow.ts';
import { ScopeSelect } from './scope-select.tsx';
import type { NamedScope } from './scopes.ts';

export function MoveDialog({ server, scopes }: { server: string; scopes: readonly NamedScope[] }): ReactNode {
  const [to, setTo] = useState(scopes[0] ?? 'user');
  return (
    <EditDialog
      title={t('definitions.move.title', { server })}
      action={t('definitions.move.do')}
      command="definitions.move"
      input={{ server, to }}
      onDone={() => follow(server)}
    >
      <div className="edit-field">
        <b>{t('definitions.move.to')}</b>
        <ScopeSelect label={t('definitions.move.to')} scopes={scopes} chosen={to} onChoose={setTo} />
      </div>
    </EditDialog>
  );
}
