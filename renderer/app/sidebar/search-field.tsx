import { Search } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { prepareSearch, search, useView } from '../../store/view.ts';
import { isMac } from '../../ui/platform.ts';

export function SearchField({ onLeave }: { onLeave(): void }): ReactNode {
  const query = useView((view) => view.query);

  function leaveForList(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    onLeave();
  }

  return (
    <label className="search-field">
      <Search />
      <input
        type="search"
        aria-label={t('window.search')}
        aria-keyshortcuts={isMac ? 'Meta+K' : 'Control+K'}
        placeholder={t('window.search')}
        spellCheck={false}
        value={query}
        onChange={(event) => search(event.target.value)}
        onFocus={prepareSearch}
        onKeyDown={leaveForList}
      />
      {query === '' && <kbd>{t(isMac ? 'window.search.shortcut-mac' : 'window.search.shortcut')}</kbd>}
    </label>
  );
}
