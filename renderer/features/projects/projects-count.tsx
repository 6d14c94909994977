import { type ReactNode, useEffect } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { NOTICES_QUIET_MS } from '../../../electron/core/contract/standing.ts';
import { Badge } from '../../ui/badge.tsx';
import { refreshNotices, useNotices, useProjectsRevision } from './notices.ts';

export function ProjectsCount(): ReactNode {
  const revision = useProjectsRevision();
  const count = useNotices(({ notices }) => new Set(notices.map(({ params }) => params.folder)).size);
  useEffect(() => {
    const timer = setTimeout(refreshNotices, NOTICES_QUIET_MS, revision);
    return () => clearTimeout(timer);
  }, [revision]);
  return (
    count > 0 && (
      <Badge tone="warning" title={t('projects.notices', { count })}>
        {String(count)}
      </Badge>
    )
  );
}
