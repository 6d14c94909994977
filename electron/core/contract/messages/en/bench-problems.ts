export const benchProblems = {} as const;
