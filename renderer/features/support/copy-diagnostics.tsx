import { type ReactNode, useState } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { problemOf } from '../../../electron/core/contract/problem.ts';
import { client } from '../../store/client.ts';
import type { Status } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import './support.css';

type CopyStatus = Extract<Status, { type: 'copied' | 'refused' }>;

export async function copyDiagnostics(): Promise<CopyStatus> {
  const reply = await client.call('support.diagnostics', {});
  if (!reply.ok) return { type: 'refused', problem: reply.problem };
  return navigator.clipboard.writeText(reply.value).then(
    () => ({ type: 'copied' }),
    (error) => ({ type: 'refused', problem: problemOf(error) }),
  );
}

/** A row of buttons that `children` lead. It tells its own outcome, as the status strip may be covered or gone. */
export function CopyDiagnostics({ children }: { children?: ReactNode }): ReactNode {
  const [status, setStatus] = useState<CopyStatus>();
  return (
    <div className="copy-diagnostics">
      {children}
      <Button onClick={() => copyDiagnostics().then(setStatus)}>{t('support.copy')}</Button>
      <p className="muted" aria-live="polite">
        {status && (status.type === 'copied' ? t('diagnosis.copied') : describeProblem(status.problem))}
      </p>
    </div>
  );
}
