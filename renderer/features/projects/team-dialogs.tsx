import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { EditDialog } from '../../ui/edit-dialog.tsx';
import { refreshNotices } from './notices.ts';

/** The diff shows what is copied, so saving it answers that question. */
export function ShareDialog({ file, title = t('projects.share') }: { file: string; title?: string }): ReactNode {
  return (
    <EditDialog
      title={title}
      action={title}
      command="projects.share"
      input={{ file, confirmed: ['whole'] }}
      onDone={refreshNotices}
    />
  );
}

export function ReapplyDialog({ file }: { file: string }): ReactNode {
  return (
    <EditDialog
      title={t('projects.reapply.title')}
      action={t('projects.reapply')}
      command="projects.reapply"
      input={{ file }}
      onDone={refreshNotices}
    />
  );
}
