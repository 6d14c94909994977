export const registryCommands = {};
