import { type ReactNode, Suspense } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { ProjectsCount } from '../../features/projects/projects-count.tsx';
import { SafetyCount } from '../../features/safety/safety-count.tsx';
import { useDrawn } from '../../store/drawn.ts';
import { type Page, showPage, useShownPage } from '../../store/view.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import '../../ui/list-choice.css';

const NeedsCount = lazyPart(() => import('../../features/overview/overview-page.tsx'), 'NeedsCount');

/** The pages that are about all servers. */
export function PageLinks(): ReactNode {
  const drawn = useDrawn();
  return (
    <div className="sidebar-pages">
      <PageLink page="overview">
        <Suspense>{drawn && <NeedsCount />}</Suspense>
      </PageLink>
      <PageLink page="activity" />
      <PageLink page="safety">
        <SafetyCount />
      </PageLink>
      <PageLink page="projects">
        <ProjectsCount />
      </PageLink>
    </div>
  );
}

type Props = { page: Exclude<Page, 'server' | 'doctor'>; children?: ReactNode };

export function PageLink({ page, children }: Props): ReactNode {
  const current = useShownPage();
  const shown = page === (current === 'doctor' ? 'overview' : current);
  return (
    <button type="button" className="list-choice" aria-current={shown && 'page'} onClick={() => showPage(page)}>
      {t(`window.page.${page}`)}
      {children}
    </button>
  );
}
