import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { write } from '../../store/write.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { takeFocus } from '../../ui/take-focus.ts';

/** Asks for the purged secrets that an undo needs. The core names one at a time, and each gets a field. */
export function PurgedValueDialog({ entry, first }: { entry?: string; first: Problem }): ReactNode {
  const [needs, setNeeds] = useState([first]);
  const [values, setValues] = useState<Record<string, string>>({});

  async function save(): Promise<Reply<unknown>> {
    const reply = await write('history.undo', { entry, values });
    if (reply.ok || reply.problem.code !== 'purged-value-needed') return reply;
    if (needs.every(({ params }) => params.tag !== reply.problem.params.tag)) setNeeds([...needs, reply.problem]);
    return reply;
  }

  return (
    <Dialog title={t('secrets.purged.title')}>
      <DialogForm action={t('window.undo')} failure={t('window.history.not-reverted')} onSave={save}>
        <p>{describeProblem(first)}</p>
        {needs.map(({ params: { tag, key } }) => (
          <div key={String(tag)} className="edit-field">
            <b>{key}</b>
            <TextField
              ref={takeFocus}
              type="password"
              required
              aria-label={String(key)}
              placeholder={t('secrets.purged.value')}
              value={values[String(tag)] ?? ''}
              onChange={({ target }) => setValues({ ...values, [String(tag)]: target.value })}
            />
          </div>
        ))}
      </DialogForm>
    </Dialog>
  );
}
