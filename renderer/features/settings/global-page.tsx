import type { ReactNode } from 'react';
import { globalKeys, listKeys } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { ExchangeRows } from '../import/exchange-rows.tsx';
import { CodexPaths } from './codex-paths.tsx';
import { LanguageRow } from './language-row.tsx';
import { Page } from './page.tsx';
import { SavedForm } from './saved-form.tsx';

const keys = listKeys(globalKeys);

export function GlobalPage(): ReactNode {
  return (
    <Page title={t('settings.page')} about={t('settings.page.about')}>
      <h3>{t('window.name')}</h3>
      <LanguageRow />
      <h3>{t('settings.paths')}</h3>
      <CodexPaths />
      <h3>{t('import.settings')}</h3>
      <ExchangeRows />
      <h3>{t('settings.page.all-servers')}</h3>
      <SavedForm keys={keys} />
    </Page>
  );
}
