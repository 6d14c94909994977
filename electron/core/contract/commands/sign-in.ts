import * as z from 'zod/mini';
import type { Callback, SignInChange, SignInStatus } from '../sign-in.ts';
import { flag, returns, server } from './inputs.ts';

export const signInCommands = {
  /** Without `thorough`, nothing is decrypted, and the keychain is asked only about a server known to use OAuth. */
  'sign-in.status': returns<SignInStatus>()({ server, thorough: flag }),
  /** The address to register with the provider. Null if the server names no client, unless `always` is set. */
  'sign-in.callback': returns<Callback | null>()({ server, always: flag }),
  /** Starts an attempt in place of any other for this server. `useFile` consents to Codex's plain file. */
  'sign-in.begin': returns<{ link: string }>()({
    server,
    scopes: z.optional(z.array(z.string())),
    useFile: flag,
    timeoutSec: z.optional(z.int().check(z.minimum(1), z.maximum(3600))),
  }),
  'sign-in.openBrowser': returns<void>()({ server }),
  'sign-in.paste': returns<void>()({ server, address: z.string() }),
  /** Replies when the attempt has ended. */
  'sign-in.wait': returns<SignInChange>()({ server }),
  'sign-in.cancel': returns<void>()({ server }),
  /** With `removed`, it is about the server as it was just before `definitions.remove`. */
  'sign-in.signOut': returns<SignInChange>()({ server, removed: flag }),
  'sign-in.moveToKeychain': returns<SignInChange>()({ server }),
  /** The tray and notifications ask for the dialog of a window that may not exist yet. Its page takes that up once. */
  'sign-in.invite': returns<void>()({ server }),
  'sign-in.takeInvitation': returns<boolean>()({ server }),
};
