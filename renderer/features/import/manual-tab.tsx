import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useReply } from '../../store/reply.ts';
import { Row, Text } from '../../ui/setting-row.tsx';
import { faultsOf } from '../settings/draft.ts';
import { faultIn } from '../settings/form.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { AddForm, type Newcomer } from './add-form.tsx';
import type { Destination } from './destination.ts';
import { blankServer, draftOf, type Settings, settingsOf } from './new-server.ts';

type Props = { destination: Destination; name?: string; settings?: Readonly<Settings> };

export function ManualTab({ destination, ...given }: Props): ReactNode {
  const [name, setName] = useState(given.name ?? '');
  const [draft, setDraft] = useState(() => draftOf(given.settings ?? {}));
  const [showsGaps, setShowsGaps] = useState(false);

  const { scope = 'user' } = destination;
  const settings = settingsOf(draft);
  const secrets = useReply('secrets.among', { settings });
  const preview = useReply('definitions.add', { name, settings, scope, dryRun: true });
  const gaps = [...faultsOf(blankServer, draft)];
  const objection = preview?.ok === false ? preview.problem : undefined;
  const isAboutName = objection?.code === 'name-taken' || objection?.code === 'bad-name';
  const nameFault = name ? isAboutName && describeProblem(objection) : showsGaps && t('definitions.name.needed');
  const fault = objection && gaps.length === 0 ? faultIn(objection, blankServer, draft) : undefined;
  const faults = fault ? [fault] : showsGaps ? gaps : [];
  const isComplete = name !== '' && gaps.length === 0;

  /** What is still missing is pointed out only once the user wants to go on. */
  async function gather(): Promise<Newcomer[]> {
    flushSync(() => setShowsGaps(true));
    if (!isComplete || nameFault || fault) return [];
    const start = settings.enabled === false ? undefined : () => client.call('definitions.try', { name, settings });
    return [{ name, start }];
  }

  return (
    <AddForm
      destination={destination}
      addition={{
        command: 'definitions.add',
        input: { name, settings },
        scope,
        count: 1,
        holdsSecret: secrets?.ok === true && secrets.value > 0,
        draft: isComplete ? undefined : '',
        gather,
      }}
    >
      <div className="settings">
        <Row label={t('definitions.name')} help={t('definitions.name.help')} fault={nameFault || undefined}>
          {(described) => (
            <Text label={t('definitions.name')} value={name} onText={(text) => setName(text.trim())} {...described} />
          )}
        </Row>
        <SettingsForm form={{ ...blankServer, draft, changes: [], faults, onChange: setDraft }} />
      </div>
    </AddForm>
  );
}
