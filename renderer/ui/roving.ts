import type { KeyboardEvent } from 'react';

const arrows = { row: ['ArrowLeft', 'ArrowRight'], column: ['ArrowUp', 'ArrowDown'] } as const;

/**
 * Moves the focus among the elements that match `selector` on an arrow key, Home or End, and returns the one it moved
 * to. Items that have an `li` count as focused while any control in it is.
 */
export function rove(event: KeyboardEvent, axis: keyof typeof arrows, selector: string): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const index = items.findIndex((item) => (item.closest('li') ?? item).contains(document.activeElement));
  const [back, forward] = arrows[axis];
  const targets: Record<string, number> = { [back]: index - 1, [forward]: index + 1, Home: 0, End: -1 };
  const target = targets[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  const item = items.at(target % items.length);
  item?.focus();
  return item;
}

/** A ref that keeps the chosen item of a list in sight. */
export function scrollIntoView(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' });
}
