import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';

/** Every server gets this variable. Its descendants inherit it, which identifies them after their parent is gone. */
export const MARKER = 'PATCHBAY_RUN';

export type ProcessRow = {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** Unlike the pid, never reused. */
  readonly identity: string;
  /** Text that holds the process's environment, where the system shows it. */
  environment(): string;
};

/** Lists pid, parent, group, state, five words of start time, and the command line followed by the environment. */
export const PS_ARGUMENTS = [
  process.platform === 'darwin' ? '-axEww' : 'axeww',
  '-o',
  'pid=,ppid=,pgid=,stat=,lstart=,command=',
];

function readProc(folder: string, file: string): string {
  try {
    return readFileSync(`/proc/${folder}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function parseStat(pid: string): { state?: string; parent: number; group: number; startedAt: number } {
  const stat = readProc(pid, 'stat');
  const fields = stat ? stat.slice(stat.lastIndexOf(')') + 2).split(' ') : [];
  return { state: fields[0], parent: Number(fields[1]), group: Number(fields[2]), startedAt: Number(fields[19]) };
}

/** No system hands out all its pids in this time. */
const YOUNG_SECONDS = 2;

/** Pids rise until they start over. If they have not since this process began, its descendants have higher ones. */
function lowestDescendant(): number {
  const latest = Number(readProc('sys', 'kernel/ns_last_pid'));
  return process.uptime() < YOUNG_SECONDS && latest >= process.pid ? process.pid : 0;
}

function listFromProc(): ProcessRow[] {
  const ownStart = parseStat('self').startedAt;
  const names = readdirSync('/proc');
  const lowest = lowestDescendant();
  return names
    .filter((name) => Number(name) >= lowest)
    .flatMap((pid) => {
      const { state, parent, group, startedAt } = parseStat(pid);
      if (!state || state === 'Z' || startedAt < ownStart) return [];
      let text: string | undefined;
      const environment = (): string => (text ??= readProc(pid, 'environ'));
      return { pid: Number(pid), parent, group, identity: `${pid} ${startedAt}`, environment };
    });
}

async function listFromPs(): Promise<ProcessRow[]> {
  const output = await new Promise<string>((resolve) =>
    execFile('/bin/ps', PS_ARGUMENTS, { env: { LC_ALL: 'C' }, maxBuffer: 1 << 28 }, (_, stdout) => resolve(stdout)),
  );
  return [...output.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +((?:\S+ +){5})(.*)/gm)].map(
    ([, pid, parent, group, startedAt, rest = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      identity: `${pid} ${startedAt}`,
      environment: () => rest,
    }),
  );
}

let upcoming: Promise<ProcessRow[]> | undefined;

/** The live processes of a Unix system that could descend from this one. Callers in one turn share a scan. */
export function listProcesses(): Promise<ProcessRow[]> {
  upcoming ??= setImmediate().then(() => {
    upcoming = undefined;
    return process.platform === 'linux' ? listFromProc() : listFromPs();
  });
  return upcoming;
}
