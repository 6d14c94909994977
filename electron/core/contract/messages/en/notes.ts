/** Why an edit has no effect, and what else there is to know about one. */
export const notes = {
  overridden: 'The {kind} layer overrides it: {file}.',
  blocked: 'Your administrator does not allow this server: see {file}.',
  'needs-enterprise': 'Codex keeps a server with enterprise sign-in off until that is set up.',
  'project-untrusted': 'Codex ignores {file} until you trust the project.',
  'desktop-entry':
    'Codex’s desktop app writes {server} anew each time it starts, so no change to it lasts. Use that app’s settings.',
  'proxy-needs-codex': 'on Windows it is reached through the Codex program, which was not found',
  'changed-again': 'Another program changed {file} right afterwards.',
  'codex-reads-otherwise': 'Codex reads another value for {key}, from its layer “{layer}”.',
  'codex-cannot-read': 'Codex could not read its config back: {reason}',
  'codex-not-found': 'Codex was not found, so it could not confirm the change.',
  'still-defined': 'The {kind} layer still defines {server}: {file}.',
  'limit-enforced':
    'For its limits to work, {server} sends its definitions up front: about {tokens, number} tokens per thread (omit_tools_from).',
  'limit-enforced-uncounted':
    'For its limits to work, {server} sends its definitions up front (omit_tools_from). Check the server to see the cost.',
  'limit-not-binding': 'On your model this limit does nothing until the limits of {server} are enforced.',
  'limit-cannot-bind':
    'On your model this limit does nothing, and a plugin’s server cannot take the omit_tools_from that would change that.',
  'enforcement-unused':
    '{server} has no limits left. Without omit_tools_from = ["code_mode"], its definitions would no longer go up front.',
  'passed-by-name': 'The value of {names} was not written. Set it in the environment that Codex starts in.',
  'left-unloadable': 'Codex cannot load its config as it is now.',
  'own-file-set-aside':
    'Patchbay’s file {file} was damaged. It has been kept as {copy}, and Patchbay goes on without it.',
  'own-file-unusable': 'Patchbay cannot read its file {file}, and goes on without it.',
  'own-file-newer': 'A newer Patchbay wrote {file}. This one neither reads nor changes it.',
  'own-file-not-saved': 'Patchbay cannot save {file}, so the change lasts only until it quits: {reason}',
  'edit-completed': 'Patchbay was stopped in the middle of an edit, and has now completed it in {files}.',
  'edit-cut-short': 'Patchbay was stopped in the middle of an edit, and could not complete it. Check {files}.',
  inherited: 'A lower layer sets {key}, and a higher one cannot remove it. Remove it there.',
  'projects-unreached':
    '{count, plural, one {This does not reach {projects}, which has its own tool list for {server}.} other {This does not reach the projects with their own tool lists for {server}: {projects}.}}',
  'search-cut-short':
    'There are too many folders in {projects} to search them all. If a .codex/config.toml deeper down names this server, Codex may not load there: run patchbay doctor in that folder.',
  'enforcement-kept': 'The other limits of {server} keep working, so omit_tools_from stays.',
  'seconds-win': 'startup_timeout_sec is set too, and Codex uses that.',
} as const;
