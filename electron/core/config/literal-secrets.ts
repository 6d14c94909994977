import type { ServerSettings } from '../contract/keys.ts';
import { type Hidden, hiddenIn, withheld } from '../system/masking.ts';

export type LiteralSecret = Hidden;

/** Where a server's settings spell out something that is not shown to be harmless. Those that can move come first. */
export function literalSecrets(settings: ServerSettings): LiteralSecret[] {
  const { env, http_headers, ...rest } = settings;
  const ordered = { env, http_headers, ...rest };
  return hiddenIn(ordered, withheld(ordered));
}
