import { Folder, FolderOpen, ShieldAlert, ShieldCheck, ShieldOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { findable, matching } from '../../../electron/core/contract/matching.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ViewOptions } from '../../../electron/core/contract/reports.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { chooseView } from '../../store/view.ts';
import { Badge } from '../../ui/badge.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Choice, Picker } from '../../ui/picker.tsx';
import { folderName } from './folder-name.ts';
import { reviewTrust } from './review-trust.tsx';

type Props = Pick<ViewOptions, 'projects'>;

const trustTones = { trusted: 'good', untrusted: 'warning', undecided: 'neutral' } as const;

export function ProjectPicker({ projects, onOpen }: Props & { onOpen(): void }): ReactNode {
  const project = useSnapshot(({ view }) => view.project);
  // Trust is written in the user's config, so it is unknown while that does not load.
  const isKnown = !useLocked() && project !== null;
  const isTrusted = project?.trust === 'trusted';
  return (
    <Picker
      caption={t(isKnown && !isTrusted ? 'project.caption.untrusted' : 'project.caption')}
      value={project ? folderName(project.folder) : t('project.none')}
      icon={project ? (isKnown && !isTrusted ? ShieldAlert : Folder) : undefined}
      isName={project !== null}
      title={project?.folder ?? t('project.none.hint')}
      onOpen={onOpen}
    >
      <ProjectChoices projects={projects} />
      <hr />
      <Choice label={t('project.browse')} icon={<FolderOpen />} onChoose={browse} />
      {project && (
        <Choice
          label={t(isTrusted ? 'project.review.trusted' : 'projects.review')}
          icon={isTrusted ? <ShieldOff /> : <ShieldCheck />}
          onChoose={reviewTrust}
        />
      )}
    </Picker>
  );
}

function ProjectChoices({ projects }: Props): ReactNode {
  const chosen = useSnapshot(({ view }) => view.project?.folder);
  const [typed, setTyped] = useState('');
  const chosenFirst = projects.toSorted((a, b) => Number(b.folder === chosen) - Number(a.folder === chosen));
  const shown = matching(chosenFirst, typed, ({ folder }) => findable(folderName(folder), folder)).map(
    ({ item }) => item,
  );
  return (
    <>
      <TextField
        aria-label={t('project.filter')}
        placeholder={t('project.filter')}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div className="choices">
        {typed.trim() === '' && (
          <Choice
            label={t('project.none')}
            hint={t('project.none.hint')}
            chosen={chosen === undefined}
            onChoose={() => chooseView({ project: null })}
          />
        )}
        {shown.map(({ folder, trust }) => (
          <Choice
            key={folder}
            label={folderName(folder)}
            hint={folder.slice(0, -folderName(folder).length)}
            chosen={folder === chosen}
            aside={<Badge tone={trustTones[trust]}>{t(`trust.${trust}`)}</Badge>}
            onChoose={() => chooseView({ project: folder })}
          />
        ))}
        {typed.trim() !== '' && shown.length === 0 && <p>{t('project.no-match')}</p>}
      </div>
    </>
  );
}

export async function browse(): Promise<void> {
  const reply = await run('projects.browse', {});
  if (reply.ok && reply.value !== null) await chooseView({ project: reply.value });
}
