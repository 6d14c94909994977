import { ToggleRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { scopesIn } from '../../store/scopes.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { useShownScope } from '../../store/write.ts';
import { Choice, Picker } from '../../ui/picker.tsx';

export function ScopePicker(): ReactNode {
  const view = useSnapshot((snapshot) => snapshot.view);
  const chosen = useShownScope();
  if (!chosen) return null;
  return (
    <Picker caption={t('scope.caption')} value={t(`scope.${chosen}`)} icon={ToggleRight} marked={chosen !== 'user'}>
      {scopesIn(view).map((scope) => (
        <Choice
          key={scope}
          label={t(`scope.${scope}`)}
          hint={t(`scope.${scope}.hint`)}
          chosen={scope === chosen}
          onChoose={() => run('projects.chooseScope', { scope })}
        />
      ))}
    </Picker>
  );
}
