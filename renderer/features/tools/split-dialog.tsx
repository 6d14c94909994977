import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { inScope, write } from '../../store/write.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Revealed } from '../../ui/revealed.tsx';
import { ScopeNote } from '../../ui/scope-note.tsx';
import { type Tools, WithTools } from './with-tools.tsx';
import './split-dialog.css';

/** "Read-only" for a server that gives no hints: the user corrects a guess from the tools' names. */
export function SplitDialog({ server }: { server: string }): ReactNode {
  return (
    <Dialog title={t('tools.split.title', { server })}>
      <WithTools server={server}>{(tools) => <Form server={server} {...tools} />}</WithTools>
    </Dialog>
  );
}

function Form({ server, rows, overview }: Tools & { server: string }): ReactNode {
  const guessed = overview.guessedReaders ?? [];
  const [kept, setKept] = useState(guessed);
  const on = rows.filter(({ enabled, configOnly }) => enabled && !configOnly);
  return (
    <DialogForm
      action={t('tools.split.save', { count: on.filter(({ name }) => !kept.includes(name)).length })}
      failure={t('tools.split.failed')}
      onSave={() => write('tools.switchAll', { server, on: 'read-only', kept: [...kept], ...inScope() })}
    >
      <p className="muted">
        {t('tools.split.why')} <ScopeNote />
      </p>
      <div className="tool-split">
        {(['reads', 'changes'] as const).map((side) => (
          <fieldset key={side}>
            <legend>{t(`tools.split.${side}`)}</legend>
            {on
              .filter(({ name }) => guessed.includes(name) === (side === 'reads'))
              .map(({ name, summary }) => (
                <Checkbox
                  key={name}
                  title={summary}
                  checked={kept.includes(name)}
                  onChange={({ target }) =>
                    setKept(target.checked ? [...kept, name] : kept.filter((one) => one !== name))
                  }
                >
                  <code>
                    <Revealed text={name} />
                  </code>
                </Checkbox>
              ))}
          </fieldset>
        ))}
      </div>
    </DialogForm>
  );
}
