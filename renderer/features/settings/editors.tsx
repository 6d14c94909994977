import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { approvalModes } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Json } from '../../../electron/core/contract/reports.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Select } from '../../ui/fields.tsx';
import { type Described, Text } from '../../ui/setting-row.tsx';
import { Switch } from '../../ui/switch.tsx';
import { type Slot, spellValue } from './form.ts';

/** Editing around a masked secret would write the mask, so such a value has to be shown first. */
export function Masked({ value, onReveal }: { value: Json; onReveal?(): void }): ReactNode {
  return (
    <div className="setting-text">
      <code>{spellValue(value)}</code>
      <Button look="link" onClick={onReveal}>
        <Eye />
        {t('settings.reveal')}
      </Button>
    </div>
  );
}

export function isWhollyMasked(value: Json | undefined): value is string {
  return typeof value === 'string' && /^•+$/.test(value);
}

type Props = { slot: Slot; described: Described };

/** A secret is replaced by typing over it, and stays as it is while the field is empty. */
export function TextEditor({ slot, described }: Props): ReactNode {
  const { label, value, setting, entered, enter } = slot;
  const secret = setting?.masked && isWhollyMasked(setting.value) && entered !== null && setting.value;
  return (
    <Text
      label={label}
      value={spellValue(secret ? entered : value)}
      placeholder={secret || spellValue(slot.fallback ?? t('settings.not-set'))}
      onText={(text) => enter(secret && text === '' ? undefined : text)}
      {...described}
    />
  );
}

export function ChoiceEditor({ slot, described, values }: Props & { values: readonly string[] }): ReactNode {
  const { label, value, fallback, enter } = slot;
  const nameOf = (choice: Json): string => {
    const mode = values === approvalModes && approvalModes.find((one) => one === choice);
    return mode ? t(`approval.${mode}`) : spellValue(choice);
  };
  return (
    <Select aria-label={label} value={spellValue(value)} onChange={({ target }) => enter(target.value)} {...described}>
      <option value="">
        {fallback === undefined ? t('settings.not-set') : t('settings.not-set-so', { value: nameOf(fallback) })}
      </option>
      {values.map((choice) => (
        <option key={choice} value={choice}>
          {nameOf(choice)}
        </option>
      ))}
    </Select>
  );
}

export function SwitchEditor({ slot }: { slot: Slot }): ReactNode {
  const { label, value, fallback, setting, enter } = slot;
  return (
    <div className="setting-switch">
      <Switch
        label={label}
        checked={(value ?? fallback) === true}
        disabled={false}
        onSwitch={async (on) => enter(on === (setting?.value ?? fallback) ? undefined : on)}
      />
    </div>
  );
}

export function ChoicesEditor({
  slot: { value, enter },
  values,
}: {
  slot: Slot;
  values: readonly string[];
}): ReactNode {
  const chosen = (value ?? []) as string[];
  return (
    <div className="setting-choices">
      {values.map((choice) => (
        <Checkbox
          key={choice}
          checked={chosen.includes(choice)}
          onChange={({ target }) =>
            enter(target.checked ? [...chosen, choice] : chosen.filter((one) => one !== choice))
          }
        >
          {choice}
        </Checkbox>
      ))}
    </div>
  );
}
