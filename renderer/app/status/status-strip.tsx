import { CheckCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, type RefCallback, useCallback, useState } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Change, Outcome } from '../../../electron/core/contract/outcome.ts';
import { undo } from '../../features/history/undo.tsx';
import { openDialog } from '../../store/dialog.ts';
import { isEqual } from '../../store/identity.ts';
import { useMirror } from '../../store/snapshot.ts';
import { entryOf, useStatus } from '../../store/status.ts';
import { useOverridden, useShownScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { usePending } from '../../ui/pending.ts';
import { Sentence } from '../../ui/sentence.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { describeStatus, isVerified, notesOf, toneOf } from './status-text.ts';
import './status-strip.css';

const TWO_LINES_PX = 32;

/** Marks a paragraph `data-tight` while its whole text needs more than two lines, and says whether it has. */
function useFit(): [isTight: boolean, watch: RefCallback<HTMLElement>] {
  const [isTight, setTight] = useState(false);
  const watch = useCallback((text: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      text.removeAttribute('data-tight');
      const overflows = text.clientHeight > TWO_LINES_PX || text.scrollWidth > text.clientWidth;
      setTight(text.toggleAttribute('data-tight', overflows));
    });
    observer.observe(text);
    return () => observer.disconnect();
  }, []);
  return [isTight, watch];
}

const DiffDialog = lazyPart(() => import('../../features/history/entry-diff.tsx'), 'DiffDialog');
const ShareDialog = lazyPart(() => import('../../features/projects/team-dialogs.tsx'), 'ShareDialog');
const StatusDialog = lazyPart(() => import('./status-dialog.tsx'), 'StatusDialog');
const WarningsDialog = lazyPart(() => import('./status-dialog.tsx'), 'WarningsDialog');

/** No word or key of Codex's is this long, so it is a name or a path. */
const LONG_VALUE = /[^\s“”«»]{32,}(?<![.,:;])/g;

/** What comes and goes stands to the left of the buttons that are there from the start, so that these never move. */
export function StatusStrip(): ReactNode {
  const status = useStatus((state) => state.status);
  const scope = useShownScope();
  const text =
    status.type === 'idle' && scope
      ? t('window.idle.scope', { audience: t(`audience.${scope}`) })
      : describeStatus(status);
  const notes = notesOf(status).map(describeProblem);
  const tone = toneOf(status);
  const entry = entryOf(status);
  const [isTight, watchFit] = useFit();
  const hasMore = isTight || (status.type === 'refused' && status.problem.evidence !== undefined);
  return (
    <div className="status-strip" role="status" data-type={status.type} data-tone={tone}>
      {tone && <ToneMark tone={tone} />}
      <p key={[text, ...notes].join()} ref={watchFit}>
        <Sentence text={text} values={text.match(LONG_VALUE) ?? []} />
        {notes.length > 0 && <span className="muted"> {notes.join(' ')}</span>}
      </p>
      {isVerified(status) && (
        <span className="status-verified" role="img" aria-label={t('window.verified')} title={t('window.verified')}>
          <CheckCheck />
        </span>
      )}
      {hasMore && (
        <Button look="link" onClick={() => openDialog(<StatusDialog />)}>
          {notes.length > 0 ? t('window.read-notes', { count: notes.length }) : t('window.read-all')}
        </Button>
      )}
      <ConfigWarnings isBrief={status.type !== 'idle'} />
      {status.type === 'outcome' && <ShareOffer outcome={status.outcome} />}
      {status.type === 'outcome' && <Repeat outcome={status.outcome} />}
      {status.type === 'outcome' && entry && <EntryActions entry={entry} change={status.outcome.change} />}
    </div>
  );
}

function ConfigWarnings({ isBrief }: { isBrief: boolean }): ReactNode {
  const count = useMirror(({ snapshot }) => snapshot?.config.warnings.length ?? 0);
  if (count === 0) return null;
  const label = t('window.config-warnings', { count });
  return (
    <Button
      look="link"
      data-tone="warning"
      aria-label={label}
      title={label}
      onClick={() => openDialog(<WarningsDialog />)}
    >
      <TriangleAlert />
      {isBrief ? count : label}
    </Button>
  );
}

function Repeat({ outcome }: { outcome: Outcome }): ReactNode {
  const overridden = useOverridden((state) => state.overridden);
  const [, start] = usePending();
  if (outcome.kind !== 'overridden' || !overridden || !isEqual(overridden.outcome.change, outcome.change)) return null;
  return (
    <Button look="link" onClick={() => start(overridden.repeat)}>
      {t(`window.repeat.${overridden.scope}`)}
    </Button>
  );
}

function ShareOffer({ outcome }: { outcome: Outcome }): ReactNode {
  const file = outcome.notes.find(({ code }) => code === 'kept-private')?.params.file;
  if (file === undefined) return null;
  return (
    <Button look="link" onClick={() => openDialog(<ShareDialog file={String(file)} />)}>
      {t('projects.share')}
    </Button>
  );
}

function EntryActions({ entry, change }: { entry: string; change: Change }): ReactNode {
  const [, start] = usePending();
  return (
    <>
      <Button look="link" onClick={() => openDialog(<DiffDialog entry={entry} change={change} />)}>
        {t('window.show-diff')}
      </Button>
      <Button look="link" data-undo onClick={() => start(() => undo(entry))}>
        {t(change.undone ? 'window.redo' : 'window.undo')}
      </Button>
    </>
  );
}
