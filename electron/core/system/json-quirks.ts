/**
 * Where Codex reads a JSON text otherwise than `JSON.parse` does. By member or index, it holds the value that Codex
 * has there, or the quirks inside that value.
 */
export type Quirks = Map<string | number, unknown>;

/** The value of a member that comes twice. No shape accepts it, so it fails just where Codex knows the member. */
export const REPEATED = Symbol('repeated');
/** Codex's parser turns a number that is no 64-bit integer into an object with this one member. */
export const FRACTION = '$serde_json::private::Number';

/** Codex's parser gives up at this depth. */
const MAX_DEPTH = 128;
const IN_NUMBER = '0123456789.eE+-';
const BACKSLASH = 0x5c;
const INTEGER = /^(?!-0)-?\d{1,20}$/;

/** An object or array that is being read. `at` is the current member or index, and null before a member's name. */
type Level = { readonly names?: Set<string>; at: string | number | null; quirks?: Quirks };

/** Where the string that opens at `start` in valid JSON is over. */
export function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); ; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
}

function note(level: Level, quirk: unknown): void {
  if (quirk === undefined || level.at === null || level.quirks?.get(level.at) === REPEATED) return;
  level.quirks = (level.quirks ?? new Map()).set(level.at, quirk);
}

function enterMember(level: Level, quoted: string): void {
  const name: string = quoted.includes('\\') ? JSON.parse(quoted) : quoted.slice(1, -1);
  level.at = name;
  if (level.names?.has(name)) note(level, REPEATED);
  level.names?.add(name);
}

function quirkOfNumber(spelled: string): unknown {
  const number = Number(spelled);
  if (Number.isSafeInteger(number) && String(number) === spelled) return undefined;
  if (!INTEGER.test(spelled)) return { [FRACTION]: spelled };
  const integer = BigInt(spelled);
  return integer >= -(2n ** 63n) && integer < 2n ** 64n ? integer : { [FRACTION]: spelled };
}

/** Skims valid JSON, without building its values. It does not look into the members named in `freeForm`. */
export function quirksIn(json: string, freeForm?: ReadonlySet<unknown>): Quirks | 'too-deep' | undefined {
  const outer: Level[] = [];
  let level: Level = { at: 0 };
  let freeDepth = 0;
  for (let index = 0; index < json.length; index++) {
    const mark = json[index] as string;
    if (mark === '"') {
      const end = endOfString(json, index);
      if (level.at === null) enterMember(level, json.slice(index, end));
      index = end - 1;
    } else if (mark === '{' || mark === '[') {
      if (outer.length + freeDepth >= MAX_DEPTH) return 'too-deep';
      if (freeForm?.has(level.at)) freeDepth++;
      else {
        outer.push(level);
        level = mark === '{' ? { names: new Set(), at: null } : { at: 0 };
      }
    } else if (freeDepth > 0) {
      if (mark === '}' || mark === ']') freeDepth--;
    } else if (mark === '}' || mark === ']') {
      const { quirks } = level;
      level = outer.pop() as Level;
      note(level, quirks);
    } else if (mark === ',') {
      level.at = typeof level.at === 'number' ? level.at + 1 : null;
    } else if (mark === '-' || (mark >= '0' && mark <= '9')) {
      const start = index;
      while (IN_NUMBER.includes(json[index + 1] ?? ' ')) index++;
      note(level, quirkOfNumber(json.slice(start, index + 1)));
    }
  }
  return quirksUnder(level.quirks, 0);
}

export function quirksUnder(quirks: Quirks | undefined, key: string | number): Quirks | undefined {
  const inner = quirks?.get(key);
  return inner instanceof Map ? inner : undefined;
}
