import { execFile } from 'node:child_process';

/** The resident memory of each process together with its descendants. Without `ps` it is empty. */
export async function residentBytes(pids: readonly number[]): Promise<Map<number | null, number>> {
  if (pids.length === 0) return new Map();
  const table = await new Promise<string>((resolve) =>
    execFile('ps', ['-A', '-o', 'pid=,ppid=,rss='], (_, stdout) => resolve(stdout)),
  );
  const rows = [...table.matchAll(/(\d+) +(\d+) +(\d+)/g)].map(([, pid, parent, kibibytes]) => ({
    pid: Number(pid),
    parent: Number(parent),
    bytes: 1024 * Number(kibibytes),
  }));
  const total = ({ pid, bytes }: (typeof rows)[number]): number =>
    rows.filter(({ parent }) => parent === pid).reduce((sum, child) => sum + total(child), bytes);
  return new Map(rows.filter(({ pid }) => pids.includes(pid)).map((row) => [row.pid, total(row)]));
}
