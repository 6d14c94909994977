import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { ProjectsCount } from '../../features/projects/projects-count.tsx';
import { type Page, showPage, useView } from '../../store/view.ts';
import '../../ui/list-choice.css';

/** The pages that are about all servers. */
export function PageLinks(): ReactNode {
  return (
    <div className="sidebar-pages">
      <PageLink page="activity" />
      <PageLink page="safety" />
      <PageLink page="projects">
        <ProjectsCount />
      </PageLink>
    </div>
  );
}

type Props = { page: Exclude<Page, 'server'>; icon?: ReactNode; children?: ReactNode };

export function PageLink({ page, icon, children }: Props): ReactNode {
  const shown = useView((view) => view.page === page);
  return (
    <button type="button" className="list-choice" aria-current={shown && 'page'} onClick={() => showPage(page)}>
      {icon}
      {t(`window.page.${page}`)}
      {children}
    </button>
  );
}
