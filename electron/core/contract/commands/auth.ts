export const authCommands = {};
