import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import type { Batch } from '../../../electron/core/contract/import.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { problem } from '../../../electron/core/contract/problem.ts';
import { client } from '../../store/client.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { Panes } from './panes.tsx';
import { CurrentCandidate } from './review/candidate-details.tsx';
import { CandidateList } from './review/candidate-list.tsx';
import { ImportActions } from './review/import-actions.tsx';
import { useReview } from './review/review.ts';

export type Pasted = string | File;

async function read(pasted: Pasted): Promise<Reply<Batch> | null> {
  if (typeof pasted === 'string') return pasted.trim() ? client.call('import.text', { text: pasted }) : null;
  return pasted.text().then(
    (text) => client.call('import.text', { text, file: pasted.name }),
    ({ message }) => ({ ok: false, problem: problem('file-unreadable', { reason: message }) }),
  );
}

export function PasteTab({ pasted, onPaste }: { pasted: Pasted; onPaste(pasted: Pasted): void }): ReactNode {
  const [batch, setBatch] = useState<Reply<Batch> | null>(null);
  const review = useReview(batch);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    let isCurrent = true;
    void read(pasted).then((reply) => isCurrent && setBatch(reply));
    return () => {
      isCurrent = false;
    };
  }, [pasted]);

  const side = (
    <>
      <div className="import-paste">
        <TextArea
          aria-label={t('import.paste.label')}
          placeholder={t('import.paste.hint')}
          value={typeof pasted === 'string' ? pasted : ''}
          onChange={({ target }) => onPaste(target.value)}
        />
        <div>
          <Button onClick={() => picker.current?.click()}>{t('import.paste.choose')}</Button>
          {typeof pasted !== 'string' && <code className="one-line muted">{pasted.name}</code>}
        </div>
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
      <CandidateList review={review} />
    </>
  );
  return (
    <Panes side={side} foot={<ImportActions review={review} />}>
      {!batch && (
        <Placeholder icon={ClipboardPaste} title={t('import.paste.empty')}>
          <p>{t('import.paste.empty.why')}</p>
        </Placeholder>
      )}
      {review.problem && <Refusal title={t('import.paste.failed')} problem={review.problem} />}
      <CurrentCandidate review={review} />
    </Panes>
  );
}
