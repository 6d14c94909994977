export const setsCommands = {};
