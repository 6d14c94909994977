import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { serverKeys } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Json } from '../../../electron/core/contract/reports.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { type Described, Text } from '../../ui/setting-row.tsx';
import type { NewRow } from './draft.ts';
import { type Slot, spellValue } from './form.ts';

export type RowProps<T> = { label: string; item: T; described: Described; onItem(item: T): void };

type Props<T> = {
  slot: Slot;
  described: Described;
  blank: T;
  Row(props: RowProps<T>): ReactNode;
};

/** A list of rows that can be added to and taken from. */
export function Rows<T extends Json>({
  slot: { label: key, value, enter },
  described,
  blank,
  Row,
}: Props<T>): ReactNode {
  const items = (value ?? []) as T[];
  const list = useRef<HTMLDivElement>(null);

  function change(next: T[], focused: string): void {
    flushSync(() => enter(next));
    list.current?.querySelector<HTMLElement>(focused)?.focus();
  }

  return (
    <div className="setting-rows" ref={list}>
      {items.map((item, index) => {
        const label = t('settings.item', { key, place: index + 1 });
        return (
          <div key={label}>
            <Row label={label} item={item} described={described} onItem={(next) => enter(items.with(index, next))} />
            <Button
              look="icon"
              aria-label={t('settings.item.remove', { item: label })}
              onClick={() => change(items.toSpliced(index, 1), ':scope > button')}
            >
              <Minus />
            </Button>
          </div>
        );
      })}
      <Button
        look="link"
        aria-label={t('settings.add-to', { key })}
        onClick={() => change([...items, blank], ':scope > div:last-of-type input')}
      >
        <Plus />
        {t('settings.add')}
      </Button>
    </div>
  );
}

export function TextRow({ label, item, described, onItem }: RowProps<Json>): ReactNode {
  return <Text label={label} value={spellValue(item ?? '')} onText={onItem} {...described} />;
}

type Variable = string | { name: string; source?: string } | null;

/** A bare name, or a table once it has a source. */
export function VariableRow({ label, item, described, onItem }: RowProps<Variable>): ReactNode {
  const table = typeof item === 'string' ? undefined : item;
  const name = table?.name ?? (item as string | null) ?? '';
  return (
    <>
      <Text
        label={label}
        value={name}
        onText={(text) => onItem(table ? { ...table, name: text } : text || null)}
        {...described}
      />
      <Select
        aria-label={t('settings.item.source', { item: label })}
        value={table?.source ?? ''}
        onChange={({ target }) => onItem(target.value ? { name, source: target.value } : name)}
      >
        <option value="">{t('settings.item.no-source')}</option>
        {serverKeys.env_vars.of.table.keys.source.values.map((source) => (
          <option key={source}>{source}</option>
        ))}
      </Select>
    </>
  );
}

export function PairRow({ label, item: [name, value], described, onItem }: RowProps<NewRow>): ReactNode {
  return (
    <>
      <Text
        label={t('settings.entry.name', { item: label })}
        placeholder={t('settings.entry.name.hint')}
        value={name}
        onText={(text) => onItem([text, value])}
        {...described}
      />
      <Text
        label={t('settings.entry.value', { item: label })}
        placeholder={t('settings.entry.value.hint')}
        value={value}
        onText={(text) => onItem([name, text])}
      />
    </>
  );
}
