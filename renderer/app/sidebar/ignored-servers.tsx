import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { reviewTrust } from '../../features/projects/review-trust.tsx';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { useView } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';

/** The project's servers that Codex leaves out for lack of trust. */
export function IgnoredServers(): ReactNode {
  const ignored = useSnapshot((snapshot) => snapshot.ignored);
  const isDistrusted = useSnapshot(({ view }) => view.project?.trust === 'untrusted');
  const isSearching = useView((view) => view.found !== null);
  // While the user's config does not load, every project looks untrusted.
  const locked = useLocked();
  if (ignored.length === 0 || isSearching || locked) return null;
  const title = t('window.section.ignored');
  return (
    <>
      <h2>{title}</h2>
      <div className="ignored">
        <p>{t(isDistrusted ? 'window.ignored.untrusted' : 'window.ignored.undecided')}</p>
        <ul aria-label={title}>
          {ignored.map(({ name, target, file }) => (
            <li key={`${file}\n${name}`} title={file}>
              <ShieldAlert />
              <strong className="one-line">{name}</strong>
              <span className="one-line">{target ?? t('window.ignored.changes')}</span>
            </li>
          ))}
        </ul>
        <Button look="link" onClick={reviewTrust}>
          {t('projects.review')}
        </Button>
      </div>
    </>
  );
}
