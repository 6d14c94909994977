import { Plus, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ViewOptions } from '../../../electron/core/contract/reports.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { chooseView } from '../../store/view.ts';
import { TextField } from '../../ui/fields.tsx';
import { Choice, Picker } from '../../ui/picker.tsx';

type Props = Pick<ViewOptions, 'profiles'>;

export function ProfilePicker({ profiles, onOpen }: Props & { onOpen(): void }): ReactNode {
  const profile = useSnapshot(({ view }) => view.profile);
  return (
    <Picker
      caption={t('profile.caption')}
      value={profile ?? t('profile.idle')}
      icon={profile === null ? undefined : UserRound}
      isName={profile !== null}
      onOpen={onOpen}
    >
      <ProfileChoices profiles={profiles} />
    </Picker>
  );
}

function ProfileChoices({ profiles }: Props): ReactNode {
  const chosen = useSnapshot(({ view }) => view.profile);
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  // A new profile has no file until something is saved to it.
  const known = chosen === null || profiles.includes(chosen) ? profiles : [chosen, ...profiles];
  return (
    <>
      <TextField
        aria-label={t('profile.filter')}
        placeholder={t('profile.filter')}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div className="choices">
        {name === '' && (
          <Choice label={t('profile.none')} chosen={chosen === null} onChoose={() => chooseView({ profile: null })} />
        )}
        {known
          .filter((profile) => profile.toLowerCase().startsWith(name.toLowerCase()))
          .map((profile) => (
            <Choice
              key={profile}
              label={profile}
              hint={t('profile.hint', { profile })}
              chosen={profile === chosen}
              onChoose={() => chooseView({ profile })}
            />
          ))}
        {name !== '' && !known.includes(name) && (
          <Choice
            label={t('profile.new', { profile: name })}
            hint={t('profile.new.hint')}
            icon={<Plus />}
            onChoose={() => startProfile(name)}
          />
        )}
      </div>
    </>
  );
}

async function startProfile(profile: string): Promise<void> {
  if ((await chooseView({ profile })).ok) await run('projects.chooseScope', { scope: 'profile' });
}
