import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { search, useView } from '../../store/view.ts';

const mac = navigator.platform.startsWith('Mac');

export function SearchField({ onLeave }: { onLeave(): void }): ReactNode {
  const query = useView((view) => view.query);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const focusOnShortcut = (event: globalThis.KeyboardEvent): void => {
      // `code` is for layouts that have no K.
      if (!(mac ? event.metaKey : event.ctrlKey) || (event.key !== 'k' && event.code !== 'KeyK')) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    window.addEventListener('keydown', focusOnShortcut);
    return () => window.removeEventListener('keydown', focusOnShortcut);
  }, []);

  function leaveForList(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    onLeave();
  }

  return (
    <label className="search-field">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={t('window.search')}
        aria-keyshortcuts={mac ? 'Meta+K' : 'Control+K'}
        placeholder={t('window.search')}
        spellCheck={false}
        value={query}
        onChange={(event) => search(event.target.value)}
        onKeyDown={leaveForList}
      />
      {query === '' && <kbd>{t(mac ? 'window.search.keys-mac' : 'window.search.keys')}</kbd>}
    </label>
  );
}
