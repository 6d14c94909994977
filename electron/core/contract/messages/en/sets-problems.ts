export const setsProblems = {} as const;
