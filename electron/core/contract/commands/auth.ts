import * as z from 'zod/mini';
import type { Callback, SignInChange, SignInStatus } from '../auth.ts';
import { flag, returns, server } from './inputs.ts';

export const authCommands = {
  /** Without `thorough`, nothing is decrypted, and the keychain is asked only about a server known to use OAuth. */
  'auth.status': returns<SignInStatus>()({ server, thorough: flag }),
  /** The address to register with the provider. Null if the server names no client, unless `always` is set. */
  'auth.callback': returns<Callback | null>()({ server, always: flag }),
  /** Starts an attempt in place of any other for this server. `useFile` consents to Codex's plain file. */
  'auth.begin': returns<{ link: string }>()({
    server,
    scopes: z.optional(z.array(z.string())),
    useFile: flag,
    timeoutSec: z.optional(z.int().check(z.minimum(1), z.maximum(3600))),
  }),
  'auth.openBrowser': returns<void>()({ server }),
  'auth.paste': returns<void>()({ server, address: z.string() }),
  /** Replies when the attempt has ended. */
  'auth.wait': returns<SignInChange>()({ server }),
  'auth.cancel': returns<void>()({ server }),
  /** With `removed`, it is about the server as it was just before `definition.remove`. */
  'auth.signOut': returns<SignInChange>()({ server, removed: flag }),
  'auth.moveToKeychain': returns<SignInChange>()({ server }),
  /** The tray and notifications ask for the dialog of a window that may not exist yet. Its page takes that up once. */
  'auth.invite': returns<void>()({ server }),
  'auth.takeInvitation': returns<boolean>()({ server }),
};
