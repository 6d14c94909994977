import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { stageFile } from './staged-file.ts';

/** A kind of JSON file in Patchbay's own folder. The type says what `version` of the format holds. */
export type Format<T> = {
  read(file: string): T | undefined;
  write(file: string, data: T): void;
};

/** A cache can be made again, so writing one does not wait for the disk. */
export function format<T>(version: number, kind: 'record' | 'cache'): Format<T> {
  return {
    read(file) {
      try {
        const stored = JSON.parse(readFileSync(file, 'utf8'));
        return stored?.version === version ? stored.data : undefined;
      } catch (error) {
        if (error instanceof SyntaxError) renameSync(file, `${file}.damaged`);
        else if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
        return undefined;
      }
    },
    write(file, data) {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      stageFile(file, JSON.stringify({ version, data }), { flush: kind === 'record' }).commit();
    },
  };
}
