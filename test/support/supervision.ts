import { openMemory } from '../../electron/core/runtime/memory/memory.ts';
import { openPreferences } from '../../electron/core/runtime/preferences.ts';

export const memoryIn = (folder: string) =>
  openMemory(folder, openPreferences(folder), (error) => {
    throw error;
  });

/** What a supervisor needs besides its environment. */
export const supervision = (dataFolder: string) => ({
  memory: memoryIn(dataFolder),
  diagnoser: () => import('../../electron/core/features/diagnosis/diagnose.ts'),
  resident: true,
  onChange() {},
  onLog() {},
});

export const layer = { kind: 'user', file: 'config.toml' };
