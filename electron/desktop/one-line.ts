/** In a menu, `&` marks the next letter as a mnemonic. */
export function menuText(text: string): string {
  return oneLine(text, 90).replaceAll('&', '&&');
}

/** Fits text from a server or a config on one line, without the characters that break or reorder lines. */
export function oneLine(text: string, length: number): string {
  const characters = [...text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim()];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}
