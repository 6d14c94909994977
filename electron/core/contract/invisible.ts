/** An emoji keeps its own selector and joiner, and a line its end. */
const HARMLESS = String.raw`\p{Extended_Pictographic}\uFE0F?(?:\u200D(?=\p{Extended_Pictographic}))?|\t|\r?\n`;
/** These mirror ASCII. A model reads them, and no font draws them. */
const TAGS = String.raw`[\u{E0020}-\u{E007E}]+`;
const TAG_OFFSET = 0xe0000;
const INVISIBLE = String.raw`[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]`;
const SUSPECT = `(${HARMLESS})|(${TAGS})|${INVISIBLE}`;

/** What `reveal` puts in a character's place. Splitting by it leaves these at the odd indexes. */
export const REVEALED = /(⟨U\+[^⟩]+⟩)/;

function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

/** Spells out the characters that take no room or reorder text: `⟨U+200B⟩`, and `⟨U+E00xx: hidden words⟩`. */
export function reveal(text: string): string {
  return text.replace(new RegExp(SUSPECT, 'gu'), (found, harmless?: string, tags?: string) => {
    if (harmless) return found;
    if (tags) return `⟨U+E00xx: ${[...tags].map((tag) => String.fromCharCode(codeOf(tag) - TAG_OFFSET)).join('')}⟩`;
    return `⟨U+${codeOf(found).toString(16).toUpperCase().padStart(4, '0')}⟩`;
  });
}
