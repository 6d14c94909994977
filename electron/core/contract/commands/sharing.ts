export const sharingCommands = {};
