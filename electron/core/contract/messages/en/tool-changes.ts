export const toolChanges = {} as const;
