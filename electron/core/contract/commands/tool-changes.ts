export const toolChangesCommands = {};
