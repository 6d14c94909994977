import type { Server } from '../../../config/server.ts';
import { nameOf } from '../../../config/wrappers/keychain.ts';
import { MASK } from '../../../contract/mask.ts';
import { schemeOf } from '../../../system/harmless.ts';
import { maskArgs } from '../../../system/mask-words.ts';
import { hiddenParts } from '../../../system/masking.ts';

/** A stretch of one of a server's arguments. */
export type Span = { readonly index: number; readonly start: number; readonly text: string };

/** The flag, variable or header that stands before a key: `--api-key` gives `API_KEY`. */
function nameFrom(before: string): string {
  if (/:\/\/[^\s/]*:$/.test(before)) return 'PASSWORD';
  const [, word = 'key'] =
    /^-+([a-z][\w-]+) (?:\w+ )?$/i.exec(before) ?? /([a-z][\w-]+)"?[=:] ?"?(?:\w+ )?$/i.exec(before) ?? [];
  return word.toUpperCase().replaceAll('-', '_');
}

/** The keys that a server's `args` spell out, in order, each under a name that no other key of the server has. */
export function keysInArguments({ settings: { args = [], env = {} }, wrappers }: Server): (Span & { name: string })[] {
  const taken = new Set([...Object.keys(env), ...(wrappers?.keychain?.keys ?? []).map(({ target }) => nameOf(target))]);
  return maskArgs(args).flatMap((masked, index) => {
    const arg = args[index] ?? '';
    const shown = masked.split(MASK);
    let end = 0;
    return hiddenParts(arg, masked).flatMap((hidden, count) => {
      // `Bearer` stays in the argument, so that a bare token can replace the key.
      const scheme = schemeOf(hidden);
      const text = hidden.slice(scheme.length);
      const start = end + (shown[count]?.length ?? 0) + scheme.length;
      end = start + text.length;
      if (text.includes('keychain:')) return [];
      const stem = nameFrom(`${args[index - 1] ?? ''} ${arg.slice(0, start)}`);
      let name = stem;
      for (let number = 2; taken.has(name); number++) name = `${stem}_${number}`;
      taken.add(name);
      return { index, start, text, name };
    });
  });
}

export function spanOf(args: readonly string[], text: string): Span | undefined {
  const index = args.findIndex((arg) => arg.includes(text));
  return index < 0 ? undefined : { index, start: args[index]?.indexOf(text) ?? 0, text };
}

export function withSpan(args: readonly string[], { index, start, text }: Span, replacement: string): string[] {
  const arg = args[index] ?? '';
  return args.with(index, arg.slice(0, start) + replacement + arg.slice(start + text.length));
}

/** Whether the argument says `Bearer` or the like before the key, so that the key must not say it again. */
export function followsScheme(args: readonly string[], text: string): boolean {
  const { index = 0, start = 0 } = spanOf(args, text) ?? {};
  return schemeOf(/\w+ $/.exec(args[index]?.slice(0, start) ?? '')?.[0] ?? '') !== '';
}

/** A key that is a flag's whole value takes the flag along. Of any other argument, the rest stays. */
export function withoutSpan(args: readonly string[], span: Span): string[] {
  const { index } = span;
  const rest = withSpan(args, span, '');
  const followsFlag = rest[index] === '' && /^-[\w-]+$/.test(args[index - 1] ?? '');
  if (followsFlag) return args.toSpliced(index - 1, 2);
  return /^(?:-[\w-]+=)?$/.test(rest[index] ?? '') ? args.toSpliced(index, 1) : rest;
}
