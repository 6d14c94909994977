import { app } from 'electron';

/** A notification that the system did not show, as macOS does not for an unsigned app. */
export type Missed = { readonly title: string; readonly lines: readonly string[]; onClick(): void };

const MOST_KEPT = 5;

let missed: readonly Missed[] = [];
let onChange = (): void => {};

function keep(next: readonly Missed[]): void {
  missed = next.slice(0, MOST_KEPT);
  app.dock?.setBadge(missed.length > 0 ? String(missed.length) : '');
  onChange();
}

/** Newest first. */
export function missedNotices(): readonly Missed[] {
  return missed;
}

export function followMissed(listener: () => void): void {
  onChange = listener;
}

/** Tells through the dock and the tray instead, until the notice is dismissed. */
export function miss(notice: Missed): void {
  keep([notice, ...missed]);
  app.dock?.bounce();
}

export function dismiss(notice: Missed): void {
  if (missed.includes(notice)) keep(missed.filter((other) => other !== notice));
}
