import type { ReactNode } from 'react';
import { spellPath } from '../../../electron/core/contract/key-path.ts';
import type { NamedKey } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Setting } from '../../../electron/core/contract/reports.ts';
import { chooseTab } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { type Described, Row } from '../../ui/setting-row.tsx';
import { at, type NewRow, startsWith } from './draft.ts';
import { ChoiceEditor, ChoicesEditor, isWhollyMasked, Masked, SwitchEditor, TextEditor } from './editors.tsx';
import { type Form, isPlugins, type Slot, slotAt, spellValue } from './form.ts';
import { WithOrigin } from './origin.tsx';
import { PairRow, Rows, TextRow, VariableRow } from './rows.tsx';

type Props = { form: Form; of: NamedKey };
type FieldProps = Props & { described: Described };

export function KeyRow({ form, of }: Props): ReactNode {
  return (
    <Row
      label={t(`label.${of.name}`)}
      aside={
        <>
          <code>{of.path.at(-1)}</code> {describeDefault(of)}
        </>
      }
      help={t(`key.${of.name}`)}
      fault={at(form.faults, of.path)?.text}
      disabled={isPlugins(form, of)}
      depth={of.path.length - 1}
    >
      {(described) => (
        <>
          <Field form={form} of={of} described={described} />
          {of.name === 'tool_output_token_limit' && (
            <p className="setting-note" data-tone="warning">
              {t('settings.cuts-built-in')}
            </p>
          )}
        </>
      )}
    </Row>
  );
}

function describeDefault({ default: value }: NamedKey): string | undefined {
  if (typeof value === 'boolean') return t(value ? 'settings.default.on' : 'settings.default.off');
  return value === undefined ? undefined : t('settings.default', { value });
}

function Field({ form, of, described }: FieldProps): ReactNode {
  if (of.kind === 'table' || of.kind === 'forbidden') return null;
  const saved = form.saved.filter(({ path, unknown }) => !unknown && startsWith(path, of.path));
  if (of.perTool) {
    return (
      <>
        {saved.map((setting) => (
          <FixedValue key={spellPath(setting.path)} form={form} setting={setting} from={1} />
        ))}
        <Button look="link" onClick={() => chooseTab('tools')}>
          {t('settings.to-tools')}
        </Button>
      </>
    );
  }
  const slot = slotAt(form, of.path);
  if (of.kind !== 'map') {
    return (
      <WithOrigin slot={slot} form={form}>
        {unlessMasked(form, slot, editorFor(of, slot, described))}
      </WithOrigin>
    );
  }
  return (
    <>
      {saved.map(({ path }) => {
        const entry = slotAt(form, path);
        return (
          <WithOrigin key={entry.label} slot={entry} form={form}>
            <div className="setting-pair">
              <code>{path.at(-1)}</code>
              {unlessMasked(form, entry, <TextEditor slot={entry} described={{}} />)}
            </div>
          </WithOrigin>
        );
      })}
      <Rows<NewRow> slot={slot} described={described} blank={['', '']} Row={PairRow} />
    </>
  );
}

function unlessMasked({ onReveal }: Form, { setting, entered }: Slot, editor: ReactNode): ReactNode {
  const isPartlyMasked = setting?.masked && !isWhollyMasked(setting.value) && entered === undefined;
  return isPartlyMasked ? <Masked value={setting.value} onReveal={onReveal} /> : editor;
}

function editorFor(of: NamedKey, slot: Slot, described: Described): ReactNode {
  if (of.kind === 'boolean') return <SwitchEditor slot={slot} />;
  if (of.kind === 'choice') return <ChoiceEditor slot={slot} described={described} values={of.values} />;
  if (of.kind !== 'list') return <TextEditor slot={slot} described={described} />;
  if (of.of.kind === 'choice') return <ChoicesEditor slot={slot} values={of.of.values} />;
  return <Rows slot={slot} described={described} blank={null} Row={of.of.kind === 'string' ? TextRow : VariableRow} />;
}

/** A value that the form shows and can remove, but does not edit. Its path is spelled `from` this key on. */
export function FixedValue({ form, setting, from }: { form: Form; setting: Setting; from: number }): ReactNode {
  const key = spellPath(setting.path.slice(from));
  const value = spellValue(setting.value);
  return (
    <WithOrigin slot={slotAt(form, setting.path)} form={form}>
      <div className="setting-text">
        <code>{key ? `${key} = ${value}` : value}</code>
      </div>
    </WithOrigin>
  );
}
