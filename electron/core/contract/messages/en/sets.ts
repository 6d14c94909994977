export const sets = {} as const;
