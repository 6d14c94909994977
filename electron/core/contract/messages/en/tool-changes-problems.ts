export const toolChangesProblems = {
  'changed-once-more': '{server} has changed again since you looked, so nothing was accepted.',
  'nothing-to-pin': '{server} runs no unpinned npx or uvx package from a config of yours.',
  'version-unknown': 'No installed copy of {name} was found. Give the version to pin.',
  'version-ambiguous': 'Several versions of {name} are installed: {versions}. Give the one to pin.',
  'bad-version': '“{version}” is not an exact version, such as 1.4.2.',
} as const;
