import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { CopyDiagnostics } from '../../features/support/copy-diagnostics.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import './help.css';

const topics = ['servers', 'switches', 'limits', 'approvals', 'layers'] as const;

export function HelpDialog(): ReactNode {
  return (
    <Dialog title={t('window.help')}>
      <dl className="help">
        {topics.map((topic) => (
          <div key={topic}>
            <dt>{t(`help.${topic}`)}</dt>
            <dd>{withCode(t(`help.${topic}.text`))}</dd>
          </div>
        ))}
        <div>
          <dt>{t('help.support')}</dt>
          <dd>
            <p>{t('help.support.text')}</p>
            <CopyDiagnostics />
          </dd>
        </div>
      </dl>
    </Dialog>
  );
}

/** Sets what stands between backticks as code. */
function withCode(text: string): ReactNode {
  return text.split('`').map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part));
}
