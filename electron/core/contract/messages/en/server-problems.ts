export const serverProblems = {} as const;
