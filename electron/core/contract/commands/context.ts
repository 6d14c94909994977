export const contextCommands = {};
