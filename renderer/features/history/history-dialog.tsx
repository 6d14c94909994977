import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeAge, describeChange, describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { HistoryEntry, Outcome } from '../../../electron/core/contract/outcome.ts';
import { useAgeing } from '../../store/clock.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { usePending } from '../../ui/pending.ts';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { rove } from '../../ui/roving.ts';
import { EntryDiff } from './entry-diff.tsx';
import { tryUndo } from './undo.tsx';
import '../../ui/list-choice.css';

export function HistoryDialog(): ReactNode {
  return (
    <Dialog title={t('window.history')} size="large">
      <Entries />
    </Dialog>
  );
}

function Entries(): ReactNode {
  const reply = useReply('history.list', {}, useConfigRevision());
  const [chosenId, setChosenId] = useState<string>();
  if (!reply) return <Loading label={t('window.history.loading')} />;
  if (!reply.ok) return <Refusal title={t('window.history.failed')} problem={reply.problem} />;

  const chosen = reply.value.find(({ id }) => id === chosenId) ?? reply.value[0];
  if (!chosen) {
    return (
      <Placeholder icon={History} title={t('window.history.empty')}>
        <p>{t('window.history.empty.why')}</p>
      </Placeholder>
    );
  }
  if (chosen.id !== chosenId) setChosenId(chosen.id);
  return (
    <div className="history">
      <ol aria-label={t('window.history.changes')} onKeyDown={(event) => rove(event, 'column', 'button')?.click()}>
        {reply.value.map((entry) => (
          <EntryRow key={entry.id} entry={entry} chosen={entry === chosen} onChoose={() => setChosenId(entry.id)} />
        ))}
      </ol>
      <EntryPage key={chosen.id} entry={chosen} />
    </div>
  );
}

/** Every project's file is `.codex/config.toml`, so it takes three names to tell files apart. */
function shortPath(file: string): string {
  return file.split(/[\\/]/).slice(-3).join('/');
}

function EntryRow({ entry, chosen, onChoose }: { entry: HistoryEntry; chosen: boolean; onChoose(): void }): ReactNode {
  const age = useAgeing((now) => describeAge(entry.at, now));
  return (
    <li>
      <button type="button" className="list-choice" aria-current={chosen} tabIndex={chosen ? 0 : -1} onClick={onChoose}>
        {describeChange(entry.change)}
        <small>
          {age}
          <span className="one-line" title={entry.files.join('\n')}>
            {entry.files.map(shortPath).join(', ')}
          </span>
          {entry.reverted && <Badge>{t('window.badge.reverted')}</Badge>}
        </small>
      </button>
    </li>
  );
}

function EntryPage({ entry }: { entry: HistoryEntry }): ReactNode {
  const [reply, setReply] = useState<Reply<Outcome> | null>(null);
  const [, start] = usePending();

  async function revert(): Promise<void> {
    if (entry.reverted) return;
    setReply(await tryUndo(entry.id));
  }

  return (
    <section className="history-entry">
      <header>
        <div>
          <h3>{describeChange(entry.change)}</h3>
          <p className="muted">{t('window.history.when', { at: entry.at })}</p>
        </div>
        <Button aria-disabled={entry.reverted} onClick={() => start(revert)}>
          {t(entry.reverted ? 'window.history.reverted' : 'window.history.revert')}
        </Button>
      </header>
      {reply?.ok === false && <Refusal title={t('window.history.not-reverted')} problem={reply.problem} />}
      {reply?.ok && 'obstacle' in reply.value && (
        <Card tone="warning" title={t('history.hindered')}>
          {describeProblem(reply.value.obstacle)}
        </Card>
      )}
      {reply?.ok && reply.value.kind === 'unchanged' && <p role="alert">{t('outcome.unchanged')}</p>}
      <EntryDiff entry={entry.id} />
    </section>
  );
}
