import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { edit } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Diff } from '../../ui/diff.tsx';
import { usePending } from '../../ui/pending.ts';
import { useFindings } from './findings.ts';

/** `file` is the one that has already been named. */
export function FixPreview({ fix, file }: { fix: string; file?: string }): ReactNode {
  const revision = useFindings((findings) => findings.revision);
  const reply = useReply('doctor.fix', { fix, dryRun: true }, revision);
  if (!reply) return null;
  if (!reply.ok) return <p className="muted">{describeProblem(reply.problem)}</p>;
  const diffs = reply.value.kind === 'preview' ? reply.value.diff.filter(({ lines }) => lines.length > 0) : [];
  if (diffs.length === 0) return <p className="muted">{t('doctor.same-text')}</p>;
  return diffs.map((diff) => (
    <div key={diff.file} className={diff.file === file ? 'own-file' : undefined}>
      <Diff diff={diff} />
    </div>
  ));
}

type ApplyProps = {
  fix?: string;
  look?: 'plain' | 'primary' | 'link';
  title?: string;
  name?: string;
  children: string;
};

/** Without a fix, it applies all that are safe. */
export function ApplyButton({ fix, look, title, name, children }: ApplyProps): ReactNode {
  const [pending, start] = usePending();
  return (
    <Button
      look={look}
      title={title}
      aria-label={name}
      aria-disabled={pending}
      onClick={() => start(() => edit('doctor.fix', { fix }))}
    >
      {children}
    </Button>
  );
}
