import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { launcherFile, sharingFolder } from '../../config/wrappers/launcher.ts';
import { refuse } from '../../contract/problem.ts';
import { readLines } from '../../mcp/streams.ts';
import { ifUnlocked, lockPauses } from '../../system/folder-lock.ts';
import { transientFile } from '../../system/leftovers.ts';
import { makeFolder } from '../../system/ownership.ts';
import { stageFile } from '../../system/staged-file.ts';
import { launcherScript, systemProgram } from './script.ts';
import { isServed, RESTART } from './status.ts';

/** The line that a launcher writes to the `door` FIFO to ask for its server. `launcherScript` has the protocol. */
export type Knock = { readonly way: 'pipes' | 'relay'; readonly pid: number; readonly ticket: string };

type Events = { onKnock(knock: Knock): void; onRestart(server: string): void };

type Fifos = readonly [door: string, life: string];

export type Door = {
  /** From now on, launchers run their servers directly. */
  shut(): void;
  /** Lets another Patchbay open the door. */
  release(): void;
};

const KNOCK = /^(pipes|relay) ([1-9]\d{0,8})$/;
/** A longer write to a FIFO may be mixed with another's. */
const LONGEST_KNOCK = 512;
/** A launcher reads a missing ticket as accepted, so a ticket is swept only when its launcher has surely given up. */
const STALE_TICKET_MS = 60_000;

function sweepTickets(folder: string): void {
  for (const file of readdirSync(folder).flatMap((name) => (/^\d/.test(name) ? join(folder, name) : []))) {
    const madeAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - madeAt > STALE_TICKET_MS) rmSync(file, { force: true });
  }
}

/** Puts two new FIFOs in the place of those that an earlier hub left. */
function open(dataFolder: string, [newDoor, newLife]: Fifos, events: Events): Door {
  const folder = sharingFolder(dataFolder);
  const [doorFile, lifeFile] = [join(folder, 'door'), join(folder, 'life')];
  const script = launcherScript();
  sweepTickets(folder);
  renameSync(newDoor, doorFile);
  renameSync(newLife, lifeFile);
  stageFile(launcherFile(dataFolder), script, { flush: false }).commit();

  // Holding both ends keeps a FIFO from ending whenever a launcher lets go of it.
  const life = openSync(lifeFile, constants.O_RDWR);
  const knocks = new Socket({ fd: openSync(doorFile, constants.O_RDWR), writable: false });
  void readLines(knocks, LONGEST_KNOCK, (line) => {
    const text = line.toString();
    const [, way, pid = ''] = KNOCK.exec(text) ?? [];
    if (text.startsWith(RESTART)) events.onRestart(text.slice(RESTART.length));
    if (way) events.onKnock({ way: way as Knock['way'], pid: Number(pid), ticket: join(folder, pid) });
  });
  return {
    shut() {
      // If the folder was deleted meanwhile, these files are another hub's.
      const isOurs = statSync(lifeFile, { throwIfNoEntry: false })?.ino === fstatSync(life).ino;
      if (isOurs) for (const file of [launcherFile(dataFolder), doorFile]) rmSync(file, { force: true });
      knocks.destroy();
    },
    release: () => closeSync(life),
  };
}

/** Makes this process the one that launchers reach. Null if another one is. */
export async function openDoor(dataFolder: string, events: Events): Promise<Door | null> {
  if (isServed(dataFolder)) return null;
  const folder = sharingFolder(dataFolder);
  makeFolder(folder, 0o700);
  chmodSync(folder, 0o700);
  for (const ms of lockPauses()) {
    // The lock is only for synchronous work, so `mkfifo` runs before it is taken.
    const fifos: Fifos = [transientFile(folder, randomUUID()), transientFile(folder, randomUUID())];
    try {
      await promisify(execFile)(systemProgram('mkfifo'), ['-m', '600', ...fifos]);
      const done = ifUnlocked(folder, () => (isServed(dataFolder) ? null : open(dataFolder, fifos, events)));
      if (done) return done.value;
    } finally {
      for (const file of fifos) rmSync(file, { force: true });
    }
    await sleep(ms);
  }
  return refuse('file-busy', { file: folder });
}
