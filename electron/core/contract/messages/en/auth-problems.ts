export const authProblems = {
  'keychain-locked': 'The keychain is locked or denied access',
  'keychain-missing': 'No keychain is available',
  'sign-in-damaged': 'The stored sign-in is damaged',
  'sign-in-file-damaged': 'Cannot read the sign-ins in {file}',
  'sign-in-expired': 'The sign-in has expired',
  'sign-in-refused': 'The provider refused to refresh the sign-in',
  'sign-in-rejected': 'Rejected the stored sign-in',
  'sign-in-scope': 'Needs a sign-in with these scopes: {scopes}',
  'refresh-failed': 'Could not refresh the sign-in: {reason}',
  'sign-in-busy': 'Another program has been using this sign-in for a minute. Try again.',

  'sign-in-needs-codex': 'Codex signs in and refreshes sign-ins, and it was not found. Install it or set its path.',
  'sign-in-not-used': '{server} does not use OAuth: it is local, or has another way to authenticate.',
  'sign-ins-disabled': 'Codex stores no sign-ins while mcp_oauth_credentials_store is “disabled”.',
  'sign-in-needs-keychain':
    '{reason}, so the sign-in was not started. {canUseFile, select, true {Make the keychain available and try again, or let Codex keep the tokens unencrypted in {file}.} other {Codex is set to keep tokens only there.}}',
  'sign-in-secret-exposed':
    'Codex would have to be given a secret of {server} on its command line, where other users can read it. Move the server to your user config, or sign in with Codex itself.',
  'sign-in-no-oauth': 'The server does not offer an OAuth sign-in. It may want a bearer token or a header.',
  'sign-in-no-provider': 'Could not get the provider’s details: {reason}',
  'sign-in-no-registration':
    'The provider does not register clients by itself. Register one there, then set oauth.client_id for this server.',
  'sign-in-port-taken': 'Another program is using the callback port {port, number, ::group-off}.',
  'sign-in-link-unsafe': 'The provider’s sign-in page is not an http or https address.',
  'sign-in-denied': 'Consent was refused on the provider’s page.',
  'sign-in-bad-callback':
    'The provider’s answer was not accepted: its state or issuer was wrong, or its code could not be exchanged for a token.',
  'sign-in-timeout': 'The browser did not come back within {seconds, number} s.',
  'sign-in-cancelled': 'The sign-in was cancelled.',
  'sign-in-failed': 'Codex could not sign in: {reason}',
  'sign-in-not-started': 'No sign-in to {server} is under way.',
  'callback-foreign': 'That is not the address that this attempt ends on, which starts with {callback}',
  'callback-stale': 'That address belongs to another attempt. Use the latest link.',
  'browser-failed': 'Could not open a browser. Open the link yourself.',

  'sign-out-failed': 'Codex could not sign out: {reason}',
  'sign-in-not-in-file': '{server} has no sign-in in Codex’s plain file.',
  'sign-in-stays-in-file': 'Codex is set to keep sign-ins in the plain file. Unset mcp_oauth_credentials_store first.',
  'sign-in-encrypted': 'Only Codex writes to its encrypted file. Sign in to {server} again.',
  'sign-in-not-moved': 'Codex did not accept the sign-in from the keychain, so it stays in the file.',
  'sign-in-not-carried': '{reason}, so the sign-in did not follow. Sign in to {server} again.',
} as const;
