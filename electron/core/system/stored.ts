import { renameSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { refuse, warning } from '../contract/problem.ts';
import { readBytes } from './bounded-file.ts';
import { whenUnlocked } from './folder-lock.ts';
import { reportIncident } from './incidents.ts';
import { lazy } from './lazy.ts';
import { makeFolder } from './ownership.ts';
import { stageFile } from './staged-file.ts';

/** An entry of history holds each file twice, in base64. */
const MAX_MEGABYTES = 128;
/** These say nothing about the file. */
const SHORTAGES = ['EMFILE', 'ENFILE', 'ENOMEM'];

/** A kind of JSON file in Patchbay's own folder. The type says what `version` of the format holds. */
export type Format<T> = {
  /** Nothing if the file is missing, of another version or damaged. A damaged one is set aside and reported. */
  read(file: string): T | undefined;
  /** The file of a newer Patchbay stays: a record is then refused, and a cache is not kept. */
  write(file: string, data: T): void;
  /** Reads and writes in one step, so that what another process stores at the same time is not lost. */
  update(file: string, change: (stored: T | undefined) => T): Promise<T>;
};

type Envelope = { readonly version: number; readonly data: unknown };

/** Frees the name of a damaged file, and keeps what it held. */
export function setAside(file: string): void {
  const copy = `${file}.${Date.now()}.damaged`;
  try {
    renameSync(file, copy);
    reportIncident(file, warning('own-file-set-aside', { file, copy }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
      reportIncident(file, warning('own-file-unusable', { file }));
  }
}

function readEnvelope(file: string): Envelope | undefined {
  try {
    const bytes = readBytes(file, MAX_MEGABYTES);
    if (!bytes) return undefined;
    const envelope = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (Number.isInteger(envelope.version) && envelope.version > 0) return envelope;
  } catch (error) {
    if (SHORTAGES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
  setAside(file);
  return undefined;
}

function makeFolderOf(file: string): void {
  makeFolder(dirname(file), 0o700);
}

/**
 * A cache can be made again, so writing one does not wait for the disk.
 * `shape` is what readers rely on. It is made only once there is a file to check.
 */
export function format<T>(version: number, kind: 'record' | 'cache', shape?: () => z.ZodMiniType): Format<T> {
  const schema = shape && lazy(shape);

  function read(file: string): T | undefined {
    const stored = readEnvelope(file);
    if (stored && stored.version > version && kind === 'record')
      reportIncident(file, warning('own-file-newer', { file }));
    if (stored?.version !== version) return undefined;
    // The parsed copy would lack keys that the shape leaves out, and any named `__proto__`.
    if (stored.data !== undefined && (!schema || z.safeParse(schema(), stored.data).success)) return stored.data as T;
    setAside(file);
    return undefined;
  }

  function write(file: string, data: T): void {
    const [stored, text] = [readEnvelope(file), JSON.stringify({ version, data })];
    if (JSON.stringify(stored) === text) return;
    if ((stored?.version ?? 0) <= version) {
      makeFolderOf(file);
      stageFile(file, text, { flush: kind === 'record' }).commit();
    } else if (kind === 'record') refuse('own-file-newer', { file });
  }

  async function update(file: string, change: (stored: T | undefined) => T): Promise<T> {
    makeFolderOf(file);
    const done = await whenUnlocked(dirname(file), () => {
      const data = change(read(file));
      write(file, data);
      return data;
    });
    return done ? done.value : refuse('file-busy', { file });
  }

  return { read, write, update };
}
