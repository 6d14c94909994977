import { type FocusEvent, type KeyboardEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** The controls that every row has. The first is never disabled. */
const COLUMNS = [
  '[type="checkbox"]',
  'select',
  '.limit-field input',
  '.limit-field button',
  '.tool-test button',
  '[role="switch"]',
];

export type RowKeys = {
  /** The one row whose controls are Tab stops. It has to be drawn wherever the list is scrolled to. */
  readonly current: number;
  onFocus(event: FocusEvent, index: number): void;
  onKeyDown(event: KeyboardEvent): void;
};

/** Moves the focus up and down a column of a list whose rows have `aria-posinset`. */
export function useRowKeys(count: number, rowsInSight: () => number): RowKeys {
  const [focused, setFocused] = useState(0);
  const column = useRef<string>(undefined);
  const current = Math.max(0, Math.min(focused, count - 1));

  function rowAfter({ key, target }: KeyboardEvent): number | undefined {
    const page = key.startsWith('Page') ? rowsInSight() : 1;
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const isTyping = target instanceof HTMLInputElement && target.type === 'text';
    const step = { ...steps, ...(!isTyping && { Home: -count, End: count }) }[key];
    return step === undefined ? undefined : Math.max(0, Math.min(current + step, count - 1));
  }

  return {
    current,
    onFocus({ target }, index) {
      setFocused(index);
      column.current = COLUMNS.find((selector) => target.matches(selector));
    },
    onKeyDown(event) {
      const { altKey, ctrlKey, metaKey, shiftKey, currentTarget: list } = event;
      const next = altKey || ctrlKey || metaKey || shiftKey ? undefined : rowAfter(event);
      if (next === undefined) return;
      // A closed menu would take the key as a choice, and save it.
      event.preventDefault();
      flushSync(() => setFocused(next));
      const wanted = column.current;
      const row = list.querySelector(`[aria-posinset="${next + 1}"]`);
      (row?.querySelector<HTMLElement>(`${wanted ?? 'input'}:enabled`) ?? row?.querySelector('input'))?.focus({
        preventScroll: true,
      });
      row?.scrollIntoView({ block: 'nearest' });
      // A row in which this column is disabled is only passed through.
      column.current = wanted;
    },
  };
}
