import type { ReactNode } from 'react';
import { globalKeys, listKeys } from '../../electron/core/contract/keys.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import { ActivityRow } from '../features/activity/activity-row.tsx';
import { ExchangeRows } from '../features/import/exchange-rows.tsx';
import { CodexPaths } from '../features/preferences/codex-paths.tsx';
import { LanguageRow } from '../features/preferences/language-row.tsx';
import { SavedForm } from '../features/settings/saved-form.tsx';
import { Page } from '../ui/page.tsx';

const keys = listKeys(globalKeys);

export function SettingsPage(): ReactNode {
  return (
    <Page title={t('settings.page')} about={t('settings.page.about')}>
      <h3>{t('window.name')}</h3>
      <LanguageRow />
      <ActivityRow />
      <h3>{t('settings.paths')}</h3>
      <CodexPaths />
      <h3>{t('import.settings')}</h3>
      <ExchangeRows />
      <h3>{t('settings.page.all-servers')}</h3>
      <SavedForm keys={keys} />
    </Page>
  );
}
