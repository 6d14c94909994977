import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Result } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { TextArea } from '../../ui/fields.tsx';
import { Row } from '../../ui/setting-row.tsx';
import { takeFocus } from '../../ui/take-focus.ts';

/** The field has room for a pasted line with continuations, but Enter works as in a one-line field. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function PasteRow({ onParsed }: { onParsed(definition: Result<'definitions.parse'>): void }): ReactNode {
  const [fault, setFault] = useState<string>();
  const latest = useRef('');

  async function parse(text: string): Promise<void> {
    latest.current = text;
    const reply = await client.call('definitions.parse', { text });
    if (latest.current !== text) return;
    setFault(reply.ok || text.trim() === '' ? undefined : describeProblem(reply.problem));
    onParsed(reply.ok ? reply.value : { name: '', settings: {} });
  }

  return (
    <Row label={t('definitions.paste')} help={t('definitions.paste.help')} fault={fault}>
      {(described) => (
        <TextArea
          ref={takeFocus}
          aria-label={t('definitions.paste')}
          placeholder={t('definitions.paste.hint')}
          onChange={({ target }) => parse(target.value)}
          onKeyDown={submitOnEnter}
          {...described}
        />
      )}
    </Row>
  );
}
