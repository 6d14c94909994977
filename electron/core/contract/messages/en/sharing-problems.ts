export const sharingProblems = {} as const;
