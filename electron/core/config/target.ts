import type { ServerSettings } from '../contract/keys.ts';

/** A server's URL, or its command line as a person would type it. It is for reading, and never reaches a shell. */
export function targetOf({ url, command = '', args = [] }: ServerSettings): string {
  return url ?? [command, ...args].map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}
