import { CircleHelp, Info, Settings, SquareChevronRight, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { DoctorCount } from '../../features/doctor/doctor-count.tsx';
import { useDrawn } from '../../store/drawn.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { perform } from '../actions.tsx';
import { PageLink } from './page-links.tsx';
import '../../ui/list-choice.css';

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
      <PageLink page="settings" icon={<Settings />} />
      <button type="button" className="list-choice" onClick={() => perform('help')}>
        <CircleHelp />
        {t('window.help')}
      </button>
      <button type="button" className="list-choice" title={t('palette.title')} onClick={() => perform('palette')}>
        <SquareChevronRight />
        {t('palette.open')}
      </button>
    </footer>
  );
}
