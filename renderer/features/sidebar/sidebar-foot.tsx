import { Bot, ChartBar, CircleHelp, Info, Settings, SquareChevronRight, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { useDrawn } from '../../store/drawn.ts';
import { act } from '../../store/shortcuts.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { type Page, showPage, useView } from '../../store/view.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { DoctorCount } from '../doctor/doctor-count.tsx';
import '../../ui/list-choice.css';

const HelpDialog = lazyPart(() => import('../help/help-dialog.tsx'), 'HelpDialog');

export function openHelp(): void {
  openDialog(<HelpDialog />);
}

export function SidebarFoot(): ReactNode {
  const codexMissing = useSnapshot((snapshot) => snapshot.codex === 'missing');
  const drawn = useDrawn();
  return (
    <footer className="sidebar-foot">
      {codexMissing && (
        <p>
          <Info />
          {t('window.codex-missing')}
        </p>
      )}
      <PageLink page="doctor" icon={<Stethoscope />}>
        {drawn && <DoctorCount />}
      </PageLink>
      <PageLink page="context" icon={<ChartBar />} />
      <PageLink page="settings" icon={<Settings />} />
      <PageLink page="dependents" icon={<Bot />} />
      <button type="button" className="list-choice" onClick={openHelp}>
        <CircleHelp />
        {t('window.help')}
      </button>
      <button type="button" className="list-choice" title={t('palette.title')} onClick={() => act('palette')}>
        <SquareChevronRight />
        {t('palette.open')}
      </button>
    </footer>
  );
}

type LinkProps = { page: Exclude<Page, 'server'>; icon: ReactNode; children?: ReactNode };

function PageLink({ page, icon, children }: LinkProps): ReactNode {
  const shown = useView((view) => view.page === page);
  return (
    <button type="button" className="list-choice" aria-current={shown && 'page'} onClick={() => showPage(page)}>
      {icon}
      {t(`window.page.${page}`)}
      {children}
    </button>
  );
}
