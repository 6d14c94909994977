/** Each older release's version and program, as `npm run test:platforms` has fetched them. */
export const olderReleases: [version: string, program: string][] = JSON.parse(process.env.OLDER_CODEX);
