import { type ReactNode, useEffect } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../../electron/core/contract/problem.ts';
import { openDialog } from '../../../store/dialog.ts';
import { run } from '../../../store/status.ts';
import { edit } from '../../../store/write.ts';
import { Button } from '../../../ui/button.tsx';
import { ToneMark } from '../../../ui/tone-mark.tsx';
import { describeNotice, refreshNotices, useNotices, useProjectsRevision } from '../notices.ts';
import { ReapplyDialog, ShareDialog } from '../team-dialogs.tsx';

function Actions({ notice: { code, params } }: { notice: Problem }): ReactNode {
  const file = String(params.file);
  if (code === 'partial-entries') {
    const title = t('projects.make-whole');
    return <Button onClick={() => openDialog(<ShareDialog file={file} title={title} />)}>{title}</Button>;
  }
  return (
    <>
      <Button look="link" onClick={() => run('projects.forget', { file }).then(refreshNotices)}>
        {t('projects.forget')}
      </Button>
      {code === 'choices-lost' ? (
        <Button onClick={() => openDialog(<ReapplyDialog file={file} />)}>{t('projects.reapply.review')}</Button>
      ) : (
        <Button onClick={() => edit('projects.reapply', { file })}>{t('projects.reapply')}</Button>
      )}
    </>
  );
}

export function NoticeList(): ReactNode {
  const notices = useNotices((state) => state.notices);
  const revision = useProjectsRevision();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision means "ask again".
  useEffect(() => void refreshNotices(), [revision]);
  if (notices.length === 0) return null;
  return (
    <ul className="project-notices">
      {notices.map((notice) => (
        <li key={`${notice.code} ${notice.params.file}`}>
          <ToneMark tone="warning" />
          <p title={String(notice.params.file)}>{describeNotice(notice)}</p>
          <Actions notice={notice} />
        </li>
      ))}
    </ul>
  );
}
