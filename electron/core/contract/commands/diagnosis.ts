export const diagnosisCommands = {};
