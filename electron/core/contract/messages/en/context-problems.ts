export const contextProblems = {} as const;
