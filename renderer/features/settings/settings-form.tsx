import { ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { spellPath } from '../../../electron/core/contract/key-path.ts';
import type { NamedKey } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { KeyPath } from '../../../electron/core/contract/problem.ts';
import { defaultIn } from '../../../electron/core/contract/releases.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Row } from '../../ui/setting-row.tsx';
import { droppedKeys, keysInUse, startsWith } from './draft.ts';
import { type Form, isPlugins } from './form.ts';
import { FixedValue, KeyRow } from './key-row.tsx';
import '../../ui/segments.css';
import './settings.css';

type Props = { form: Form };

function isWorthShowing(form: Form, key: NamedKey): boolean {
  // A server that is not saved yet has no Tools tab to point to.
  if (key.perTool) return form.saved.length > 0;
  return !isPlugins(form, key) || form.saved.some(({ path }) => startsWith(path, key.path));
}

/** The keys of a server or of the top level, as the key table describes them. */
export function SettingsForm({ form: given }: Props): ReactNode {
  const version = useSnapshot(({ verdict }) => verdict.codexVersion ?? undefined);
  const form = {
    ...given,
    keys: given.keys.map((key) => ({ ...key, default: defaultIn(version, { default: undefined, ...key }) })),
  };
  const keys = keysInUse(form, form.draft).filter((key) => isWorthShowing(form, key));
  const unknown = form.saved.filter((setting) => setting.unknown);
  return (
    <>
      {form.transport && <Transport form={form} />}
      {keys.map((key) => key.common && <KeyRow key={key.name} form={form} of={key} />)}
      {unknown.length > 0 && (
        <Row label={t('settings.unknown')} help={t('settings.unknown.help')}>
          {() =>
            unknown.map((setting) => (
              <FixedValue key={spellPath(setting.path)} form={form} setting={setting} from={0} />
            ))
          }
        </Row>
      )}
      <Advanced form={form} keys={keys.filter(({ common }) => !common)} />
    </>
  );
}

function Transport({ form }: Props): ReactNode {
  const { draft, transport, plugin, onChange } = form;
  const group = useId();
  const dropped = droppedKeys(form, draft).map(({ name }) => name);
  return (
    <Row label={t('settings.transport')} help={t('settings.transport.help')} disabled={!!plugin}>
      {() => (
        <>
          <div className="segments">
            {(['stdio', 'streamable_http'] as const).map((choice) => (
              <label key={choice}>
                <input
                  type="radio"
                  name={group}
                  checked={choice === (draft.transport ?? transport)}
                  onChange={() => onChange({ ...draft, transport: choice === transport ? undefined : choice })}
                />
                {t(`settings.transport.${choice}`)}
              </label>
            ))}
          </div>
          {dropped.length > 0 && (
            <p className="setting-note" data-tone="warning">
              {t('settings.transport.drops', { keys: dropped.join(', ') })}
            </p>
          )}
        </>
      )}
    </Row>
  );
}

function Advanced({ form, keys }: Props & { keys: readonly NamedKey[] }): ReactNode {
  const among = (items: readonly { path: KeyPath }[]): NamedKey[] =>
    keys.filter((key) => key.path.length === 1 && items.some(({ path }) => startsWith(path, key.path)));
  const [open, setOpen] = useState(among(form.changes).length > 0);
  if (!open && among(form.faults).length > 0) setOpen(true);
  const count = among(form.saved).length;
  return (
    <details className="settings-advanced" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight />
        <b>{t('settings.advanced')}</b>
        {count > 0 && <span className="muted">{t('settings.advanced.count', { count })}</span>}
      </summary>
      {open && keys.map((key) => <KeyRow key={key.name} form={form} of={key} />)}
    </details>
  );
}

/** Brings the first field that is at fault into view. */
export function focusFault(form: HTMLElement | null): void {
  const row = form?.querySelector('[data-faulty="true"]');
  row?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  row?.scrollIntoView({ block: 'nearest' });
}
