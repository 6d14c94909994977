import { Layers, Pencil, Plus, Save, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { run } from '../../store/status.ts';
import { Badge } from '../../ui/badge.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Choice, Picker } from '../../ui/picker.tsx';
import { applySet, refreshSets, useSets } from './use-sets.ts';

const SaveDialog = lazyPart(() => import('./set-dialogs.tsx'), 'SaveDialog');
const SetsDialog = lazyPart(() => import('./sets-dialog.tsx'), 'SetsDialog');

export function SetPicker(): ReactNode {
  const list = useSets();
  const sets = list?.sets ?? [];
  const current = sets.find(({ name }) => name === list?.current);
  const drifted = current?.drift ? current : undefined;
  return (
    <Picker
      caption={t(drifted ? 'sets.caption.drifted' : 'sets.caption')}
      value={current?.name ?? t('sets.idle')}
      icon={current && (drifted ? Pencil : Layers)}
      isName={current !== undefined}
      title={drifted && t('sets.drift', { count: drifted.drift ?? 0 })}
      marked={drifted !== undefined}
      onOpen={refreshSets}
    >
      <div className="choices">
        {sets.map(({ name, on, total, drift }) => (
          <Choice
            key={name}
            label={name}
            hint={t('sets.count', { on, total })}
            chosen={name === current?.name}
            aside={
              name === drifted?.name &&
              drift !== null && <Badge tone="warning">{t('sets.drift', { count: drift })}</Badge>
            }
            onChoose={() => applySet(name)}
          />
        ))}
        {sets.length === 0 && <p>{t('sets.about')}</p>}
      </div>
      <hr />
      {drifted && (
        <Choice
          label={t('sets.update', { set: drifted.name })}
          icon={<Save />}
          onChoose={() => run('sets.save', { name: drifted.name, replace: true }).then(refreshSets)}
        />
      )}
      <Choice label={t('sets.save-as')} icon={<Plus />} onChoose={() => openDialog(<SaveDialog />)} />
      {sets.length > 0 && (
        <Choice label={t('sets.manage')} icon={<Settings2 />} onChoose={() => openDialog(<SetsDialog />)} />
      )}
    </Picker>
  );
}
