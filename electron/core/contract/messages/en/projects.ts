export const projectsProblems = {
  'confirm-whole':
    'Others get {files} through git, and their Codex would not start unless they have {servers} too. Patchbay can write the whole server into the file, without its secrets, so that they get it too: {targets}',
  'whole-holds-secret':
    'Others get {file} through git, and their Codex would need the {key} of {server} to load, and that holds a secret. Move the secret into a variable first, or make this change for all projects.',
  'whole-loses-set-up':
    'Others get {file} through git, and their Codex would need a whole entry for {server}. That entry would bypass how {server} is protected or gets its secrets on this computer. Make this change for all projects or in a profile.',
  'whole-without-secrets': 'Left out of {server} as secret: {keys}. Others need their own.',
  'whole-unshared': 'In this project Codex starts {server} by itself, not through Patchbay.',
  'kept-private': 'The file is kept out of git, through .git/info/exclude.',
  'partial-entries': 'Others get {file} through git, and their Codex will not load unless they have {servers} too.',
  'worktrees-reached': '{count, plural, one {Also in the worktree} other {Also in the worktrees}} {worktrees}.',
  'worktrees-unreached':
    '{count, plural, one {Not in the worktree {worktrees}, which has its own settings.} other {Not in the worktrees {worktrees}, which have their own settings.}}',
  'choices-lost':
    'Your private choices for {servers} are gone from {file}. Git replaces such a file without asking, as in a pull.',
  'choices-not-in-worktree': 'The worktree {folder} lacks your private choices for {servers}.',
  'project-file-ignored': '{file} was left out: Codex ignores it, because the project is not trusted.',
  'commit-to-share': 'Commit the file to give it to the team.',
  'nothing-to-share': 'This project has no .codex/config.toml to share.',
  'ignored-by-own-rule':
    'A rule that Patchbay did not write keeps {file} out of git. “git check-ignore -v” names it: remove it first.',
  'project-secret':
    '{key} holds a secret, which everyone who gets the project could read. Pass it by a variable’s name instead.',
  'project-home-path': '{key} has a path in someone’s home folder, which others will not have.',
  'project-unpinned': '{server} runs {package} without an exact version, so each of you may get another.',
} as const;

export const projects = {
  'change.shared-with-team': 'Shared the project’s choices with the team',
  'change.made-whole': 'Included whole servers in the project’s config',
  'change.choices-reapplied': 'Applied your private choices',
  'change.switch-removed': 'Removed the separate switch of {server}',
  'audience.user': 'for all projects',
  'audience.profile': 'for this profile',
  'audience.project': 'for this project',
  'audience.private': 'for this project, only for you',
  'audience.team': 'for this project and its team',
  'outcome.preview-for': 'Nothing was saved. This would be the change, {audience}:',
  'preview.audience': 'This applies {audience}.',
  'window.idle.scope': 'Switches apply {audience}. Each saved change shows here, with an undo.',
  'confirm.whole': 'Include the server and save',
  'projects.about': 'Which servers Codex has in each project and profile',
  'projects.tab.servers': 'Servers',
  'projects.loading': 'Reading the projects…',
  'projects.failed': 'The projects could not be read',
  'projects.none': 'No projects yet',
  'projects.none.why':
    'The folders that you trust in Codex, and those that you choose here, each get a row of switches.',
  'projects.column.where': 'Where',
  'projects.column.own': 'Only here',
  'projects.all': 'All projects',
  'projects.worktree': 'Worktree of {project}',
  'projects.private': 'Only for you',
  'projects.cell': '{server} in {place}',
  'projects.origin.inherited': 'Inherited',
  'projects.origin.here': 'Set here',
  'projects.origin.admin': 'Admin',
  'projects.follow': 'Let {server} in {place} follow all projects again',
  'projects.more': 'Show {count} more',
  'projects.share': 'Share with the team',
  'projects.make-whole': 'Include the servers',
  'projects.reapply': 'Apply',
  'projects.reapply.review': 'Apply again…',
  'projects.reapply.title': 'Apply your private choices again',
  'projects.forget': 'Forget',
  'projects.notices': '{count, plural, one {# project needs you} other {# projects need you}}',

  'projects.cli.lint': 'check a repository’s project files, for a team’s CI',
  'projects.cli.share': 'give the team your private choices for this project, through git',
  'projects.cli.reapply': 'apply the private choices that a pull replaced or a worktree lacks',
  'projects.cli.option.forget': 'stop offering them instead',
  'projects.cli.column.own': 'Set here',
  'projects.cli.on': '{server} on',
  'projects.cli.off': '{server} off',
  'projects.cli.hint.kept-private': 'To give it to the team: patchbay share-with-team',
  'projects.cli.hint.partial-entries':
    'To include those servers in the file, run in that project: patchbay share-with-team',
  'projects.cli.hint.choices-lost': 'To get them back, run in {folder}: patchbay reapply',
  'projects.cli.hint.choices-not-in-worktree': 'To apply them, run there: patchbay reapply',
  'projects.cli.hint.project-file-ignored': '“patchbay lint” checks it as it is, and “patchbay trust” reviews it.',
  'projects.cli.lint.none': 'No project file in or below {folder}.',
  'projects.cli.lint.skipped': 'Skipped, because git ignores it: {file}',
  'projects.cli.lint.summary':
    'Checked {count, plural, one {# project file} other {# project files}}: {errors, plural, one {# error} other {# errors}}, {warnings, plural, one {# warning} other {# warnings}}.',
  'projects.cli.lint.no-transport':
    'For someone who lacks that server, Codex does not load. Define it in this file, or remove the entry.',
} as const;
