import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sharingFolder } from '../../config/wrappers/launcher.ts';
import { refuse } from '../../contract/problem.ts';
import { readLines } from '../../mcp/streams.ts';
import { whenUnlocked } from '../../system/folder-lock.ts';
import { transientFile } from '../../system/leftovers.ts';
import { signalProcess } from '../../system/process-tree.ts';
import { stageFile } from '../../system/staged-file.ts';
import { makeMeetingPlace } from './install.ts';
import { systemProgram } from './script.ts';
import { isServed, ORDERS, type Order } from './status.ts';

/** The line that a launcher writes to the `door` FIFO to ask for its server. `launcherScript` has the protocol. */
export type Knock = { readonly way: 'pipes' | 'relay'; readonly pid: number; readonly ticket: string };

type Events = { onKnock(knock: Knock): void; onOrder(order: Order, server: string): void };

export type Door = {
  /** False once the folder has been deleted. Files at these paths are then another hub's. */
  isInPlace(): boolean;
  /** From now on, knocks wait for the next hub. */
  shut(): void;
  /** Lets another Patchbay open the door, and sends this hub's launchers to it. */
  release(): void;
};

const KNOCK = /^(pipes|relay) ([1-9]\d{0,8})$/;
/** A longer write to a FIFO may be mixed with another's. */
const LONGEST_KNOCK = 512;

/** Removes the files of launchers that are gone, and the claims to start a hub, which are settled now. */
function sweepFolder(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number.parseInt(name, 10);
    if (name.startsWith('starting.') || (pid > 0 && !signalProcess(pid, 0)))
      rmSync(join(folder, name), { force: true });
  }
}

/** Each hub has a `life` of its own, so that no launcher can miss the end of one for the start of the next. */
function open(folder: string, newLife: string, events: Events): Door {
  const [lifeFile, pidFile] = [join(folder, 'life'), join(folder, 'pid')];
  // Holding both ends keeps a FIFO from ending whenever a launcher lets go of it.
  const life = openSync(newLife, constants.O_RDWR);
  const { ino } = fstatSync(life);
  renameSync(newLife, lifeFile);
  stageFile(pidFile, `${process.pid}\n`, { flush: false }).commit();

  const knocks = new Socket({ fd: openSync(join(folder, 'door'), constants.O_RDWR), writable: false });
  void readLines(knocks, LONGEST_KNOCK, (line) => {
    if (knocks.destroyed) return;
    const text = line.toString();
    const [, way, pid = ''] = KNOCK.exec(text) ?? [];
    const order = ORDERS.find((word) => text.startsWith(`${word} `));
    if (order) events.onOrder(order, text.slice(order.length + 1));
    if (way) events.onKnock({ way: way as Knock['way'], pid: Number(pid), ticket: join(folder, pid) });
  });
  const isInPlace = (): boolean => statSync(lifeFile, { throwIfNoEntry: false })?.ino === ino;
  return {
    isInPlace,
    shut: () => void knocks.destroy(),
    release() {
      if (isInPlace()) rmSync(pidFile, { force: true });
      closeSync(life);
    },
  };
}

async function openIfFree(dataFolder: string, events: Events): Promise<Door | null> {
  const folder = sharingFolder(dataFolder);
  // The lock is only for synchronous work, so `mkfifo` runs before it is taken.
  const life = transientFile(folder, randomUUID());
  try {
    await promisify(execFile)(systemProgram('mkfifo'), ['-m', '600', life]);
    const done = await whenUnlocked(folder, () => (isServed(dataFolder) ? null : open(folder, life, events)));
    return done ? done.value : refuse('file-busy', { file: folder });
  } finally {
    rmSync(life, { force: true });
  }
}

/** Makes this process the one that launchers reach. Null if another one is. */
export async function openDoor(dataFolder: string, events: Events): Promise<Door | null> {
  await makeMeetingPlace(dataFolder);
  const door = isServed(dataFolder) ? null : await openIfFree(dataFolder, events);
  sweepFolder(sharingFolder(dataFolder));
  return door;
}
