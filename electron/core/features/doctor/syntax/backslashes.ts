import { TEXT } from './statements.ts';

const DRIVE = /^"(?:[^"\s]*=)?[a-z]:\\/i;
const RELATIVE = /^"(?:[^"\s]*=)?\.{1,2}\\/;
/** Signs that a text is no path: a colon without a drive, a character that Windows forbids, or a real line break. */
const PROSE = /:(?![\\/]|r[ow]"$)|[<>|?]|\\n(?![\w.-])/;
/** A path ends at its first quote, also where a backslash stands before that. */
const STRING = new RegExp(`"(?:[a-zA-Z]:|\\.{1,2}|\\\\)\\\\[^"\\n]*"(?=[ \\t]*(?:[,.\\]}#=\\r\\n]|$))|${TEXT}`, 'g');
const ESCAPE = /\\(?:[\\"btnfre]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00[\da-fA-F]{6})|(\\)/g;

function hasBadEscape(content: string): boolean {
  return [...content.matchAll(ESCAPE)].some(([, bad]) => bad);
}

function isPath(spelled: string): boolean {
  return DRIVE.test(spelled) || /^"(?:\\\\|(?:%\w+%|[\w.~ -]+)\\[\w.@])[^*?|+^"]*"$/.test(spelled);
}

/** Makes each single backslash stand for itself. The two that start a network path are meant as two. */
function literally(content: string): string {
  if (!/'|\\"|.\\\\/.test(content)) return `'${content}'`;
  return `"${content.replace(/\\[\\"]?/g, (found) => (found.length > 1 ? found : '\\\\'))}"`;
}

function respell(text: string, spell: (spelled: string, content: string) => string | false): string {
  return text.replace(STRING, (token) => (/^"(?!"")/.test(token) && spell(token, token.slice(1, -1))) || token);
}

export function mendWindowsPaths(text: string): string {
  return respell(text, (spelled, content) => isPath(spelled) && hasBadEscape(content) && literally(content));
}

export function mendEscapes(text: string): string {
  return respell(text, (_, content) => `"${content.replace(ESCAPE, (found, bad) => (bad ? '\\\\' : found))}"`);
}

/** In `"C:\new\tools"` every escape is valid, and the path holds a line break and a tab. */
export function mendEscapedPaths(text: string, mayBeProse: boolean): string {
  return respell(text, (spelled, content) => {
    const isLikePath = (DRIVE.test(spelled) || RELATIVE.test(spelled)) && !(mayBeProse && PROSE.test(spelled));
    return isLikePath && /\\[btnfre]/.test(content.replaceAll('\\\\', '')) && literally(content);
  });
}

export function hasEscapedPath(text: string): boolean {
  return /[:.]\\/.test(text) && mendEscapedPaths(text, false) !== text;
}
