import { Folder } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeVerdict, describeVerdictScope, type Tone } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { folderName } from '../../features/projects/folder-name.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { showServer } from '../../store/view.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';

const tones = {
  'will-start': 'good',
  'will-not-start': 'bad',
  checking: 'busy',
  'not-checked': 'neutral',
} as const satisfies Record<string, Tone>;

export function Verdict(): ReactNode {
  const verdict = useSnapshot((snapshot) => snapshot.verdict);
  // With no project chosen, servers run in the home folder.
  const hasProject = useSnapshot(({ view }) => view.project !== null);
  const tone = verdict.kind === 'will-start' && !verdict.confirmed ? 'neutral' : tones[verdict.kind];
  const scope = describeVerdictScope(verdict);
  return (
    <div className="verdict" data-tone={tone} title={scope}>
      <div className="verdict-line">
        <ToneMark tone={tone} />
        <strong aria-live="polite">{describeVerdict(verdict)}</strong>
      </div>
      {verdict.blockedBy.length > 0 ? (
        <div className="verdict-blockers">
          {verdict.blockedBy.map((server) => (
            <Blocker key={server} server={server} />
          ))}
        </div>
      ) : (
        <p className="verdict-scope">
          <span className="verdict-folder">
            <Folder />
            <span className="one-line">{hasProject ? folderName(verdict.folder) : '~'}</span>
          </span>
          <span>{t(`verdict.environment.${verdict.environment}`)}</span>
        </p>
      )}
    </div>
  );
}

function Blocker({ server }: { server: string }): ReactNode {
  const label = t('window.show-blocker', { server });
  return (
    <button type="button" aria-label={label} title={label} onClick={() => showServer(server)}>
      {server}
    </button>
  );
}
