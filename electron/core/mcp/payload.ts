import { isSecretName, MASK } from '../contract/mask.ts';

const KEPT_LENGTH = 16_000;
const KEPT_DEPTH = 24;
/** What each value counts against the size limit, on top of its text. */
const OVERHEAD = 8;
const CUT = '…';

/** The beginning of a message, as JSON. The work is bounded however large it is, and nothing of it stays referenced. */
export function shorten(message: unknown, stringLength: number): string {
  let room = KEPT_LENGTH;

  function copy(value: unknown, depth: number): unknown {
    room -= OVERHEAD;
    if (typeof value === 'string') {
      room -= Math.min(value.length, stringLength);
      return value.slice(0, stringLength);
    }
    if (typeof value !== 'object' || value === null) return value;
    const kept: [string, unknown][] = [];
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (room <= 0 || depth >= KEPT_DEPTH) {
        kept.push([CUT, CUT]);
        break;
      }
      kept.push([copy(String(key), depth) as string, copy(Reflect.get(value, key), depth + 1)]);
    }
    return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  }

  return JSON.stringify(copy(message, 0));
}

/** A shortened message with each text cleaned, and with those masked whose key looks secret. */
export function masked(json: string, clean: (text: string) => string): unknown {
  function mask(value: unknown, isSecret: boolean): unknown {
    if (typeof value === 'string') return isSecret ? MASK : clean(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => mask(item, isSecret));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), mask(item, isSecretName(key))]));
  }
  return mask(JSON.parse(json), false);
}
