import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import type { Batch } from '../../../electron/core/contract/import.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { problem } from '../../../electron/core/contract/problem.ts';
import { client } from '../../store/client.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { takeFocus } from '../../ui/take-focus.ts';
import { AddForm } from './add-form.tsx';
import type { Destination } from './destination.ts';
import { CandidateList } from './review/candidate-list.tsx';
import { useReview } from './review/review.ts';

export type Pasted = string | File;

/** `isFirst` says that the dialog opens on this tab. */
type Props = { destination: Destination; pasted: Pasted; isFirst: boolean; onPaste(pasted: Pasted): void };

async function read(pasted: Pasted): Promise<Reply<Batch> | null> {
  if (typeof pasted === 'string') return pasted.trim() ? client.call('import.text', { text: pasted }) : null;
  return pasted.text().then(
    (text) => client.call('import.text', { text, file: pasted.name }),
    ({ message }) => ({ ok: false, problem: problem('file-unreadable', { reason: message }) }),
  );
}

/** The field has room for many lines, but Enter works as in a one-line field. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLElement>('[type="submit"]')?.click();
}

export function PasteTab({ destination, pasted, isFirst, onPaste }: Props): ReactNode {
  const [reading, setReading] = useState<{ of: Pasted; reply: Reply<Batch> | null }>({ of: '', reply: null });
  const review = useReview(reading.reply, destination, true);
  const picker = useRef<HTMLInputElement>(null);
  const help = useId();
  useEffect(() => {
    let isCurrent = true;
    void read(pasted).then((reply) => isCurrent && setReading({ of: pasted, reply }));
    return () => {
      isCurrent = false;
    };
  }, [pasted]);

  // Until the text has been read, what is shown is of the text before, and must not be started.
  const addition =
    review.addition && reading.of !== pasted ? { ...review.addition, gather: async () => [] } : review.addition;
  return (
    <AddForm addition={addition} destination={destination}>
      <div className="add-paste">
        <p id={help} className="muted">
          {t('import.paste.help')}
        </p>
        <Button look="link" onClick={() => picker.current?.click()}>
          {t('import.paste.choose')}
        </Button>
        <TextArea
          ref={isFirst ? takeFocus : undefined}
          aria-label={t('import.paste.label')}
          aria-describedby={help}
          placeholder={typeof pasted === 'string' ? t('import.paste.hint') : pasted.name}
          value={typeof pasted === 'string' ? pasted : ''}
          onChange={({ target }) => onPaste(target.value)}
          onKeyDown={submitOnEnter}
        />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) onPaste(target.files[0]);
            // Else choosing the same file again, once it is mended, would be no change.
            target.value = '';
          }}
        />
      </div>
      <CandidateList review={review} failure={t('import.paste.failed')} />
    </AddForm>
  );
}
