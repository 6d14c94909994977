import type { ReactNode } from 'react';
import { describeAge, describeProblem } from '../../../../electron/core/contract/describe.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { RegistryEntry } from '../../../../electron/core/contract/registry.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { rove } from '../../../ui/roving.ts';
import { Spinner } from '../../../ui/spinner.tsx';
import type { Search } from './search.ts';

/** `left` names the entry that the user has come back from. */
type Props = { search: Search; left?: string; onChoose(entry: RegistryEntry): void };

function resumeFocus(button: HTMLElement | null): void {
  if (document.activeElement?.matches('body, dialog')) button?.focus();
}

/** What follows the entries: the request that is out, why it failed, or the way to more. */
function Ending({ search }: Pick<Props, 'search'>): ReactNode {
  const { loading, problem, pages } = search;
  const cursor = pages.at(-1)?.nextCursor;
  const retry = <Button onClick={search.retry}>{t('registry.retry')}</Button>;
  if (loading) {
    return (
      <p className="registry-note">
        <Spinner />
        {t('registry.loading')}
        <Button look="link" onClick={search.cancel}>
          {t('confirm.cancel')}
        </Button>
      </p>
    );
  }
  if (problem?.code === 'registry-cancelled') {
    return (
      <p className="registry-note">
        {describeProblem(problem)}
        {retry}
      </p>
    );
  }
  if (problem) {
    return (
      <Card tone="bad" title={t('registry.failed')}>
        <p>{describeProblem(problem)}</p>
        {retry}
      </Card>
    );
  }
  if (cursor) return <Button onClick={() => search.more(cursor)}>{t('registry.more')}</Button>;
  return (
    pages.every(({ entries }) => entries.length === 0) && <p className="registry-note">{t('registry.no-match')}</p>
  );
}

export function Results({ search, left, onChoose }: Props): ReactNode {
  const { pages } = search;
  const entries = [...new Map(pages.flatMap((page) => page.entries).map((entry) => [entry.name, entry])).values()];
  const stale = pages.find(({ offline }) => offline);
  const unreadable = pages.reduce((sum, page) => sum + page.unreadable, 0);
  const stop = entries.find(({ name }) => name === left) ?? entries[0];
  return (
    <>
      <div className="registry-results">
        {stale?.offline && (
          <Card tone="warning" title={t('registry.offline', { age: describeAge(stale.fetchedAt) })}>
            <p>{describeProblem(stale.offline)}</p>
          </Card>
        )}
        <ul aria-label={t('registry.results')} onKeyDown={(event) => rove(event, 'column', 'button')}>
          {entries.map((entry) => (
            <li key={entry.name}>
              <button
                type="button"
                ref={entry.name === left ? resumeFocus : undefined}
                tabIndex={entry === stop ? 0 : -1}
                onClick={() => onChoose(entry)}
              >
                <strong className="one-line" title={entry.name}>
                  {entry.name}
                </strong>
                <small className="one-line" title={entry.description}>
                  {entry.description}
                </small>
              </button>
            </li>
          ))}
        </ul>
        {unreadable > 0 && <p className="registry-note">{t('registry.unreadable', { count: unreadable })}</p>}
      </div>
      <div className="registry-ending" aria-live="polite">
        <Ending search={search} />
      </div>
    </>
  );
}
