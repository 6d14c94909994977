import { oneLine } from './one-line.ts';

/** In a menu, `&` marks the next letter as a mnemonic. */
export function menuText(text: string): string {
  return oneLine(text, 90).replaceAll('&', '&&');
}
