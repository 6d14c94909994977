import { type ReactNode, useEffect } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Badge } from '../../ui/badge.tsx';
import { refreshNotices, useNotices, useProjectsRevision } from './notices.ts';

/** Long enough for the launch, or a run of clicks, to be over. */
const QUIET_MS = 2000;

export function ProjectsCount(): ReactNode {
  const revision = useProjectsRevision();
  const count = useNotices(({ notices }) => new Set(notices.map(({ params }) => params.folder)).size);
  useEffect(() => {
    const timer = setTimeout(refreshNotices, QUIET_MS, revision);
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
