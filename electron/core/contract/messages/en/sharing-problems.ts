export const sharingProblems = {
  'share-windows': 'Servers cannot be shared on Windows. The launcher needs a POSIX shell, as on Linux, macOS and WSL.',
  'share-not-local': '{server} cannot be shared, because Codex does not start it on this machine.',
  'share-not-user': '{server} cannot be shared, because it is not defined in your user config.',
  'share-overridden':
    '{server} cannot be shared, because {file} also sets its command or args. Merged with the launcher’s, they would start nothing.',
  'share-allowlist':
    '{server} cannot be shared, because the allowlist in {file} names its command. Codex would block the launcher.',
  'share-variable':
    '{server} cannot be shared, because the launcher’s shell would drop or change its variable {variable}.',
  'share-equals': '{server} cannot be shared, because the launcher would take the “=” in its command for a variable.',
  'share-own-cwd': '{server} has a cwd of its own, which decides where it runs. Change or remove that instead.',
  'share-relative':
    '{server} cannot run in your home folder, because “{path}” in its command line is relative to the project. Make the path absolute, or give the server a cwd of its own.',
  'share-broken-by-override':
    '{server} does not start where {file} applies. It is shared, and that file’s command or args get mixed with the launcher’s. Stop sharing it.',
  'share-broken-by-allowlist':
    'Codex blocks {server} because it is shared: the allowlist in {file} allows its own command, but not the launcher. Stop sharing it.',
  'share-edit-elsewhere': '{server} is shared, so its command and args can be changed only in your user config.',
  'share-ended': '{server} is no longer shared, because only your user config can share a server.',
  'share-elsewhere':
    '{server} was shared from another Patchbay folder, so Codex starts it directly here. Turn sharing off and on to use this one.',
  'share-consequences':
    'Every Codex that uses {server} sees the same state, such as an open browser. Attached threads lose it when Patchbay ends.',
  'share-not-served': 'Patchbay is not running, so Codex starts its own copies. Open the app, or run “patchbay serve”.',
  'share-no-copy': 'No shared copy of {server} is running.',
  'share-nothing-unused': 'No tool of {server} is known to be unused.',
  'sharing-needs-program': 'Sharing needs the program {program}, which this system lacks.',
  'sharing-failed': 'Servers cannot be shared, so Codex starts its own copies: {detail}',
  'shared-restart-asked': 'Restarted on request',
  'shared-stuck': 'Stopped answering after a call that it never finished',
  'shared-handshake-changed': 'Refused the handshake that it had accepted before',
} as const;
