import { execFileSync } from 'node:child_process';
import type { Scratch } from './scratch.ts';

/** The live processes that have the scratch user's home folder as `HOME`, which every server inherits. Unix only. */
export function processesOf({ home }: Pick<Scratch, 'home'>) {
  const flags = process.platform === 'darwin' ? '-axEww' : 'axeww';
  const table = execFileSync('ps', [flags, '-o', 'pid=,stat=,command='], { encoding: 'utf8', maxBuffer: 1 << 28 });
  return [...table.matchAll(/^ *(\d+) +[^Z\s]\S* +(.*)/gm)]
    .filter(([, , line]) => `${line} `.includes(` HOME=${home} `))
    .map(([, pid, line]) => ({ pid: Number(pid), command: line.replace(/ \w+=.*/, '') }));
}
