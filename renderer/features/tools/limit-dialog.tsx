import { type ReactNode, useId, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { cutOff } from '../../../electron/core/contract/tools.ts';
import { useReply } from '../../store/reply.ts';
import { inScope, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { EnforcementChoice } from './enforcement.tsx';
import { Preview } from './limits-preview.tsx';
import { spellLimit } from './spell-limit.ts';
import { type Tools, WithTools } from './with-tools.tsx';

/** The field starts with what was `typed` in the tool's row, else the `proposed` limit, else the tool's own. */
type Props = { server: string; tool: string; proposed?: number; typed?: string };

export function LimitDialog(props: Props): ReactNode {
  return (
    <Dialog title={t('limit.dialog', { tool: props.tool })}>
      <WithTools server={props.server} measure>
        {(tools) => <Form {...props} {...tools} />}
      </WithTools>
    </Dialog>
  );
}

function Form({ server, tool, proposed, typed, rows, overview }: Props & Tools): ReactNode {
  const id = useId();
  const { limit: saved = null, suggestedLimit = null } = rows.find(({ name }) => name === tool) ?? {};
  const [text, setText] = useState(typed ?? spellLimit(proposed ?? saved));
  const [enforce, setEnforce] = useState(true);
  const input = { server, tool, limit: text, enforce, askCost: true, ...inScope() };
  const preview = useReply('tools.limit', { ...input, dryRun: true });
  // The core alone knows how to read what was typed.
  const limit = preview?.ok ? preview.value.change.params.limit : undefined;
  const { defaultLimit } = overview;
  return (
    <DialogForm
      action={t(saved !== null && text.trim() === '' ? 'limit.dialog.remove' : 'limit.dialog.save')}
      failure={t('limit.dialog.failed')}
      onSave={() => write('tools.limit', input)}
    >
      <div className="limit-entry">
        <label htmlFor={id}>{t('limit.dialog.field')}</label>
        <TextField
          id={id}
          autoFocus
          aria-invalid={preview?.ok === false && preview.problem.code === 'bad-limit'}
          placeholder={t('limit.default', defaultLimit)}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onFocus={({ target }) => target.select()}
        />
        {suggestedLimit !== null && (
          <Button look="link" onClick={() => setText(spellLimit(suggestedLimit))}>
            {t('limit.dialog.suggested', { limit: suggestedLimit })}
          </Button>
        )}
        <p className="muted">
          {typeof limit === 'number'
            ? t('limit.dialog.allowance', { limit, ...cutOff(limit) })
            : t(`limit.default.${defaultLimit.source}`, defaultLimit)}
        </p>
      </div>
      <EnforcementChoice rows={rows} overview={overview} checked={enforce} onChange={setEnforce} />
      <Preview reply={preview} />
    </DialogForm>
  );
}
