import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { perform } from '../actions.tsx';
import { PageLink } from './page-links.tsx';
import '../../ui/list-choice.css';

export function SidebarFoot(): ReactNode {
  return (
    <footer className="sidebar-foot">
      <PageLink page="settings" />
      <button type="button" className="list-choice" onClick={() => perform('help')}>
        {t('window.help')}
      </button>
    </footer>
  );
}
