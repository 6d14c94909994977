export const doctorCommands = {};
