export const importProblems = {} as const;
