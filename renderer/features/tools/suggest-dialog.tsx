import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolRow } from '../../../electron/core/contract/tools.ts';
import { useReply } from '../../store/reply.ts';
import { inScope, write } from '../../store/write.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import { EnforcementChoice } from './enforcement.tsx';
import { Preview } from './limits-preview.tsx';
import { spellLimit } from './spell-limit.ts';
import { type Tools, WithTools } from './with-tools.tsx';

export function SuggestDialog({ server }: { server: string }): ReactNode {
  return (
    <Dialog title={t('suggest.title', { server })}>
      <WithTools server={server} measure>
        {(tools) => <Form server={server} {...tools} />}
      </WithTools>
    </Dialog>
  );
}

function Form({ server, rows, overview }: Tools & { server: string }): ReactNode {
  const [enforce, setEnforce] = useState(true);
  const input = { server, enforce, askCost: true, ...inScope() };
  const preview = useReply('tools.suggestLimits', { ...input, dryRun: true });
  const count = rows.filter(({ suggestedLimit }) => suggestedLimit !== null).length;
  if (count === 0) return <p>{t('suggest.nothing')}</p>;
  return (
    <DialogForm
      action={t('suggest.save', { count })}
      failure={t('suggest.failed')}
      onSave={() => write('tools.suggestLimits', input)}
    >
      <p className="muted">{t('suggest.why')}</p>
      <div className="suggestions">
        <ul ref={keyboardScroller} aria-label={t('suggest.list')}>
          {rows.map((row) => !row.configOnly && <Suggestion key={row.name} row={row} />)}
        </ul>
        <Preview reply={preview} />
      </div>
      <EnforcementChoice rows={rows} overview={overview} checked={enforce} onChange={setEnforce} />
    </DialogForm>
  );
}

function Suggestion({ row: { name, limit, suggestedLimit } }: { row: ToolRow }): ReactNode {
  return (
    <li>
      <code className="one-line" title={name}>
        {name}
      </code>
      {suggestedLimit === null ? (
        <span className="muted">{limit === null ? t('suggest.no-limit') : t('suggest.keeps', { limit })}</span>
      ) : (
        <span>{spellLimit(suggestedLimit)}</span>
      )}
    </li>
  );
}
