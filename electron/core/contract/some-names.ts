import { reveal } from './invisible.ts';
import { t } from './messages/index.ts';

const MOST_NAMED = 5;

/** The first few names, and how many more there are. */
export function someNames(all: readonly string[]): string {
  const names = reveal(all.slice(0, MOST_NAMED).join(', '));
  return all.length > MOST_NAMED ? t('sets.and-more', { names, count: all.length - MOST_NAMED }) : names;
}
