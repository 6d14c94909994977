import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scope } from '../../../electron/core/contract/commands/inputs.ts';
import { describeLayer } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { isRemovable } from './draft.ts';
import { type Form, type Slot, spellValue } from './form.ts';

type Props = { slot: Slot; form: Form; children: ReactNode };

/** A value with its file where several are involved, the values that it overrides, and the way to reset it. */
export function WithOrigin({ slot, form: { scope, saved }, children }: Props): ReactNode {
  const { setting, change } = slot;
  const isRemoved = change && change.value === undefined;
  const isMixed = saved.some(({ layer, overrides }) => overrides.length > 0 || layer.file !== setting?.layer.file);
  return (
    <div className="setting-value" data-removed={isRemoved}>
      {children}
      <span className="setting-origin">
        {change && <Badge tone="busy">{t(isRemoved ? 'settings.removed' : 'settings.edited')}</Badge>}
        {!change && setting && isMixed && <Badge title={setting.layer.file}>{describeLayer(setting.layer)}</Badge>}
        <Reset slot={slot} scope={scope} />
      </span>
      {setting?.overrides.map(({ layer, value }) => (
        <small key={layer.file} title={layer.file}>
          {t('settings.overrides', { value: spellValue(value), layer: describeLayer(layer) })}
        </small>
      ))}
    </div>
  );
}

function Reset({ slot: { label: key, setting, change, enter }, scope }: { slot: Slot; scope: Scope }): ReactNode {
  if (change) {
    const label = t('settings.revert', { key });
    return (
      <Button look="icon" aria-label={label} title={label} onClick={() => enter(undefined)}>
        <Undo2 />
      </Button>
    );
  }
  if (!setting || !isRemovable(setting, scope)) return null;
  const hint = t('settings.reset.hint', { layer: describeLayer(setting.layer) });
  return (
    <Button look="icon" aria-label={t('settings.reset', { key })} title={hint} onClick={() => enter(null)}>
      <X />
    </Button>
  );
}
