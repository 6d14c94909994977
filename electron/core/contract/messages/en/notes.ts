/** Why an edit has no effect, and what else there is to know about one. */
export const notes = {
  overridden: 'Another file decides this: {file}. Change it there.',
  blocked: 'Your administrator does not allow this server: see {file}.',
  'needs-enterprise': 'Codex keeps a server with enterprise sign-in off until that is set up.',
  'project-untrusted': 'Codex ignores {file} until you trust the project.',
  'desktop-entry':
    'Codex’s desktop app writes {server} anew each time it starts, so no change to it lasts. Use that app’s settings.',
  'proxy-needs-codex': 'on Windows it is reached through the Codex program, which was not found',
  'changed-again': 'Another program changed {file} right afterwards.',
  'codex-reads-otherwise': 'Codex gets another value for {key} from elsewhere ({layer}).',
  'codex-cannot-read': 'Codex could not read its config back: {reason}',
  'codex-not-found': 'Codex was not found, so it could not confirm the change.',
  'still-defined': '{server} is still in {file}.',
  'limit-enforced': 'To make its limits work, {server} now takes about {tokens, number} tokens in every thread.',
  'limit-enforced-uncounted':
    'Making the limits of {server} work adds tokens to every thread. Check the server to see how many.',
  'limit-not-binding': 'This limit has no effect on your model until you make the limits of {server} work.',
  'limit-cannot-bind':
    'This limit has no effect on your model, and for a plugin’s server Codex has no way to make it work.',
  'enforcement-unused':
    '{server} has no limits left, but making them work still adds its tools to every thread. You can turn that off.',
  'passed-by-name': 'The value of {names} was not written. Set it in the environment that Codex starts in.',
  'left-unloadable': 'Codex cannot load its config as it is now.',
  'own-file-set-aside':
    'Patchbay’s file {file} was damaged. It has been kept as {copy}, and Patchbay goes on without it.',
  'own-file-unusable': 'Patchbay cannot read its file {file}, and goes on without it.',
  'own-file-newer': 'A newer Patchbay wrote {file}. This one neither reads nor changes it.',
  'own-file-not-saved': 'Patchbay cannot save {file}, so the change lasts only until it quits: {reason}',
  'edit-completed': 'Patchbay was stopped in the middle of an edit, and has now completed it in {files}.',
  'edit-cut-short': 'Patchbay was stopped in the middle of an edit, and could not complete it. Check {files}.',
  inherited: '{key} comes from another config file, so it cannot be removed here. Remove it in that file.',
  'projects-unreached':
    '{count, plural, one {This does not reach {projects}, which has its own tool list for {server}.} other {This does not reach the projects with their own tool lists for {server}: {projects}.}}',
  'search-cut-short':
    'There are too many folders in {projects} to search them all. If a .codex/config.toml deeper down names this server, Codex may not load there: run patchbay doctor in that folder.',
  'enforcement-kept': 'The other limits of {server} keep working, so its tools stay in every thread.',
  'seconds-win': 'This has no effect, because “Startup timeout” (startup_timeout_sec) is set too.',
} as const;
