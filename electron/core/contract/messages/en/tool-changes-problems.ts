export const toolChangesProblems = {} as const;
