import * as z from 'zod/mini';
import type { Json } from '../reports.ts';
import { scopes } from '../scopes.ts';

type Command<Shape extends z.core.$ZodShape, Result> = { readonly input: Shape; readonly result?: [Result] };

export function returns<Result>(): <Shape extends z.core.$ZodShape>(input: Shape) => Command<Shape, Result> {
  return (input) => ({ input });
}

export const server = z.string();
export const tool = z.string();
export const name = z.string();
export const enabled = z.boolean();
export const flag = z.optional(z.boolean());
const json = z.json() as z.ZodMiniType<Json>;
export const settings = z.record(z.string(), json);

/** Without a scope, an edit goes to the layer that defines the server; `effective`, to the one that decides the key. */
const scope = z.enum([...scopes, 'effective']);

/**
 * An edit may be refused with a `confirm-*` problem. Asking again with the user's answer here lets it through:
 * `env-vars` answers `confirm-secret` by passing the variables by name instead.
 * `unenforced` answers `confirm-cost` by saving the limits without effect.
 * `dotenv`, given unasked, keeps any new secret of the edit in `.env` where Codex has a way to read it from there.
 * `keychain` does the same with the keychain, and with `.env` for those that cannot go there.
 */
const confirmed = z.optional(
  z.array(
    z.enum([
      'tracked',
      'other-files',
      'overlap',
      'whole',
      'split',
      'grants',
      'cost',
      'unenforced',
      'secret',
      'purge',
      'env-vars',
      'dotenv',
      'keychain',
    ]),
  ),
);
/** `asked` are the questions that `confirmed` answers. */
export const consent = { confirmed, asked: z.optional(z.array(z.string())) };
export const writing = { dryRun: flag, ...consent };
export const scoped = { ...writing, scope: z.optional(scope) };

/** A new value as JSON, or as the text that a person typed. With neither, the key is removed. */
export const settingChange = z.strictObject({
  path: z.array(z.string()).check(z.minLength(1)),
  value: z.optional(json),
  text: z.optional(z.string()),
});

export type Scope = z.infer<typeof scope>;
export type Writing = z.infer<z.ZodMiniObject<typeof scoped>>;
export type Consent = Pick<Writing, keyof typeof consent>;
export type Confirmation = NonNullable<Writing['confirmed']>[number];
export type SettingChange = z.infer<typeof settingChange>;
