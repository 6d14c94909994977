const REASON = `{reason, select,
  permissions {The provider does not grant the permissions that were asked for. Check “Permissions” in the server’s Settings.}
  client {The provider does not accept this app. Check “Client ID” and “Client secret” in the server’s Settings.}
  callback {The provider does not allow the callback address. Add it to the app that you registered there.}
  resource {The provider does not know this server. Check “Address” and “Resource to sign in to” in the server’s Settings.}
  request {The provider does not accept the way Codex signs in. See whether the service offers an access token instead.}
  down {The provider has a fault of its own. Try again later.}
  unreachable {The provider cannot be reached. Check your connection and the server’s address.}
  keychain {Codex could not use the keychain. Unlock it and try again.}
  other {Codex reports: {reason}}}`;

export const signInProblems = {
  'keychain-locked': 'The keychain is locked or denied access',
  'keychain-missing': 'No keychain is available',
  'sign-in-damaged': 'The stored sign-in is damaged',
  'sign-in-file-damaged': 'Cannot read the sign-ins in {file}',
  'sign-in-expired': 'The sign-in has expired',
  'sign-in-refused': 'The provider refused to refresh the sign-in',
  'sign-in-rejected': 'Rejected the stored sign-in',
  'sign-in-scope': 'Needs a sign-in with these permissions: {scopes}',
  'refresh-failed': 'Could not refresh the sign-in',
  'sign-in-busy': 'Another program has been using this sign-in for a minute. Try again.',

  'sign-in-needs-codex': 'Codex signs in and refreshes sign-ins, and it was not found. Install it or set its path.',
  'sign-in-not-used': '{server} needs no sign-in: it runs on this computer, or uses an access token or a header.',
  'sign-ins-disabled':
    'Codex is set to store no sign-ins. In Settings, change “Where sign-ins are kept” (mcp_oauth_credentials_store).',
  'sign-in-needs-keychain':
    '{reason}, so the sign-in was not started. {canUseFile, select, true {Make the keychain available and try again, or let Codex keep the tokens unencrypted in {file}.} other {Codex is set to keep tokens only there.}}',
  'sign-in-secret-exposed':
    'Codex would have to be given a secret of {server} on its command line, where other users can read it. Move the server to your user config, or sign in with Codex itself.',
  'sign-in-no-oauth': 'The server offers no sign-in. If its instructions mention an access token, enter that instead.',
  'sign-in-no-provider': REASON,
  'sign-in-no-registration':
    'The provider wants you to register an app with it first. Do that, then enter its “Client ID” (oauth.client_id) in this server’s Settings.',
  'sign-in-port-taken': 'Another program is using the callback port {port, number, ::group-off}.',
  'sign-in-link-unsafe': 'The provider’s sign-in page is not an http or https address.',
  'sign-in-denied': 'Access was declined on the provider’s page. Try again and allow it.',
  'sign-in-bad-callback':
    'Codex did not accept the provider’s answer. Try again; if you entered a client ID or secret, check them.',
  'sign-in-timeout': 'The browser did not come back within {seconds, number} s.',
  'sign-in-cancelled': 'The sign-in was cancelled.',
  'sign-in-codex-fault':
    'Codex {version} did not accept the provider’s answer. A fault in that release rejects valid ones: update to Codex {since} or later.',
  'sign-in-failed': REASON,
  'sign-in-not-started': 'No sign-in to {server} is under way.',
  'callback-foreign': 'That is not the address that this attempt ends on, which starts with {callback}',
  'callback-stale': 'That address belongs to another attempt. Use the latest link.',
  'browser-failed': 'Could not open a browser. Open the link yourself.',

  'sign-out-failed': `Codex could not sign out. ${REASON}`,
  'sign-in-not-in-file': '{server} has no sign-in in Codex’s plain file.',
  'sign-in-stays-in-file':
    'Codex is set to keep sign-ins in the plain file. In Settings, first reset “Where sign-ins are kept” (mcp_oauth_credentials_store).',
  'sign-in-encrypted': 'Only Codex writes to its encrypted file. Sign in to {server} again.',
  'sign-in-not-moved': 'Codex did not accept the sign-in from the keychain, so it stays in the file.',
  'sign-in-not-carried': '{reason}, so the sign-in did not follow. Sign in to {server} again.',
} as const;

export const signIn = {
  'advice.refresh-failed': REASON,
  'sign-in.status.signed-in': 'Signed in',
  'sign-in.status.refreshable': 'Signed in; the expired token is refreshed when next used',
  'sign-in.status.refused': 'The provider refused to refresh the sign-in',
  'sign-in.status.expired': 'The sign-in has expired',
  'sign-in.status.signed-out': 'Not signed in',
  'sign-in.status.unasked': 'Has not asked for a sign-in',
  'sign-in.status.encrypted': 'Codex keeps sign-ins in its encrypted file',
  'sign-in.status.header': 'Gets access through a header',
  'sign-in.status.not-applicable': 'Needs no sign-in',
  'sign-in.bearer.set': 'Access token from {variable}',
  'sign-in.bearer.unset': 'No access token: {variable} is not set',
  'sign-in.bearer.empty': 'No access token: {variable} is empty',
  'sign-in.scopes': 'Permissions: {scopes}',
  'sign-in.expires': 'Token valid until {at, date, ::MMMdjmm}',
  'sign-in.store.keychain': 'In the keychain',
  'sign-in.store.file': 'In Codex’s plain file',
  'sign-in.store.encrypted': 'In Codex’s encrypted file',

  'sign-in.done.sign-in': 'Signed in to {server}, wherever you use Codex on this computer.',
  'sign-in.done.sign-out': 'Signed out of {server}. The provider was not told.',
  'sign-in.done.move': 'Moved the sign-in to {server} into the keychain.',
  'sign-in.after-sign-out.reloaded':
    'Running Codex reloaded. One that runs apart, such as in an IDE or with a profile, can use the server until you restart it.',
  'sign-in.after-sign-out.no-daemon': 'A Codex that is already open can use the server until you restart it.',
  'sign-in.after-sign-out.reload-failed':
    'The running Codex could not be reloaded, and can use the server until you restart it.',
  'sign-in.delivery.reloaded': 'Running Codex reloaded.',
  'sign-in.delivery.no-daemon': 'A Codex that is already open needs a restart.',
  'sign-in.delivery.reload-failed': 'The running Codex could not be reloaded, and needs a restart.',

  'sign-in.label': 'Sign-in',
  'sign-in.sign-in': 'Sign in',
  'sign-in.sign-in-again': 'Sign in again',
  'sign-in.sign-out': 'Sign out',
  'sign-in.move': 'Move to keychain',
  'sign-in.look': 'Look for a stored one',
  'sign-in.retry': 'Try again',
  'sign-in.title': 'Sign in to {server}',
  'sign-in.preparing': 'Contacting the provider…',
  'sign-in.waiting': 'Waiting for you to finish in the browser…',
  'sign-in.link': 'Sign-in link',
  'sign-in.copy': 'Copy',
  'sign-in.copied': 'Copied',
  'sign-in.open-browser': 'Open browser',
  'sign-in.elsewhere': 'Is the browser on another machine?',
  'sign-in.paste': 'Address that the browser ended on',
  'sign-in.finish': 'Finish',
  'sign-in.register': 'The app that you registered with the provider must allow this callback address.',
  'sign-in.callback': 'Callback address',
  'sign-in.any-port':
    'Each sign-in adds a free port. If the provider insists on one, set “Callback port” in the server’s Settings.',
  'sign-in.continue': 'Continue in browser',
  'sign-in.failed': 'Could not sign in',
  'sign-in.kept': 'Any earlier sign-in is unchanged.',
  'sign-in.use-file': 'Use the plain file',
  'sign-in.open-settings': 'Open settings',
  'sign-in.cancel': 'Cancel',
  'sign-in.close': 'Done',
  'sign-in.delete-too': 'Also delete its sign-in. Undo does not bring that back.',
  'sign-in.out-of-reach': 'Codex cannot read this server’s sign-in until the keychain is available.',
  'sign-in.needed':
    'A Codex that starts now cannot use this server until you sign in. One that is already open may still have an earlier sign-in, until you restart it.',

  'sign-in.tray.sign-in': 'Sign in to {server}…',
  'sign-in.tray.signed-in': 'Signed in',
  'sign-in.tray.again': 'Sign in to {server} again…',
  'sign-in.tray.sign-out': 'Sign out of {server}',
  'sign-in.notification.click': 'Click to sign in.',
  'sign-in.notification.several': '{count} servers need a sign-in',
  'sign-in.notification.not-signed-out': 'Could not sign out of {server}',

  'cli.login': 'sign in to a server, for Codex’s CLI, IDE extension and app',
  'cli.logout': 'delete a server’s sign-in',
  'cli.auth': 'show who is signed in; naming a server may ask you to unlock the keychain',
  'cli.option.scopes': 'the permissions to ask for, separated by commas',
  'cli.option.no-browser': 'print the link, and also accept a pasted callback address',
  'cli.option.use-file': 'keep the tokens in Codex’s plain file, not in the keychain',
  'cli.option.login-timeout': 'how long to wait for the browser (default: 300)',
  'cli.option.move-to-keychain': 'first move the sign-ins that are in Codex’s plain file',
  'cli.option.sign-out': 'also delete its sign-in',
  'cli.sign-in.ask-sign-out': 'Delete the sign-in to {server} too? [y/N] ',
  'cli.sign-in.kept': 'Its sign-in stays stored. To delete that too, undo and remove with --sign-out.',
  'cli.bad-login-timeout': 'Give whole seconds from 1 to 3600.',
  'cli.sign-in.open': 'Open this link to sign in:',
  'cli.sign-in.paste': 'If the browser is on another machine, paste the address that it ends on here.',
  'cli.sign-in.use-file': 'To keep the tokens in the plain file, add --use-file.',
  'cli.sign-in.can-move': 'To move tokens out of the plain file: patchbay auth --move-to-keychain',
  'cli.sign-in.none': 'No server has a remote address.',
  'cli.sign-in.server': 'Server',
  'cli.sign-in.state': 'Sign-in',
} as const;
