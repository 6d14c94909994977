import { type ReactNode, useState } from 'react';
import { describeChange } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Change } from '../../../electron/core/contract/outcome.ts';
import { useReply } from '../../store/reply.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Diff } from '../../ui/diff.tsx';
import { Loading } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { SecretsToggle } from '../../ui/secrets-toggle.tsx';
import './history.css';

export function DiffDialog({ entry, change }: { entry: string; change: Change }): ReactNode {
  return (
    <Dialog title={describeChange(change)}>
      <EntryDiff entry={entry} />
    </Dialog>
  );
}

export function EntryDiff({ entry }: { entry: string }): ReactNode {
  const [showSecrets, setShowSecrets] = useState(false);
  const reply = useReply('history.diff', { entry, showSecrets });
  if (!reply) return <Loading label={t('window.diff.loading')} />;
  if (!reply.ok) return <Refusal title={t('window.diff.failed')} problem={reply.problem} />;
  return (
    <div className="entry-diff">
      {reply.value.map((diff) => (
        <Diff key={diff.file} diff={diff} />
      ))}
      <SecretsToggle
        text={reply.value.flatMap(({ lines }) => lines).join()}
        shown={showSecrets}
        onToggle={setShowSecrets}
      />
    </div>
  );
}
