import { spawn } from 'node:child_process';
import { MARKER, PS_ARGUMENTS } from './process-table.ts';

/** What the markers of this process's servers start with. It has to be unique, not secret. */
export const OWNER = `${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;

/**
 * Sleeps in `read`, where each line lists the process groups to guard. The pipe closes however Patchbay ends;
 * if the last line was not empty, the script ends those groups, whatever carries the marker, and their descendants.
 * It is a shell script because that costs no memory to speak of, and needs nothing of a Patchbay that is gone.
 */
const SCRIPT = `
trap '' HUP INT TERM
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
members() {
  ps ${PS_ARGUMENTS.join(' ')} | awk -v owner="$1" -v groups=" $groups " -v known=" $found " '
    $4 !~ /^Z/ {
      parent[$1] = $2; identity[$1] = $1 "@" $8
      if (index($0, "${MARKER}" "=" owner) || index(groups, " " $3 " ") || index(known, " " identity[$1] " ")) ours[$1]
    }
    END {
      do {
        grew = 0
        for (pid in parent) if (!(pid in ours) && parent[pid] in ours) { ours[pid]; grew = 1 }
      } while (grew)
      for (pid in ours) printf "%s ", identity[pid]
    }'
}
ps ${PS_ARGUMENTS.join(' ')} || { for group in $groups; do kill -s KILL -- "-$group"; done; exit; }
for signal in 0 TERM 0 KILL KILL; do
  found=$(members "$1")
  [ -n "$found" ] || break
  for member in $found; do kill -"$signal" "\${member%@*}"; done
  sleep 0.5
done`;

/** A tree to end if Patchbay dies. Without a group it is found by its marker alone. */
type Ward = { readonly group: number | undefined };
type Guardian = { tell(line: string): void; dismiss(): Promise<void> };

const wards = new Set<Ward>();
let guardian: Guardian | undefined;

function startGuardian(): Guardian {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'patchbay-guardian', OWNER], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}`, LC_ALL: 'C' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const gone = new Promise<void>((resolve) => shell.on('exit', () => resolve()).on('error', () => resolve()));
  shell.stdin?.on('error', () => {});
  const started: Guardian = {
    tell: (line) => shell.stdin?.write(`${line}\n`),
    dismiss() {
      shell.stdin?.end('\n');
      return gone;
    },
  };
  gone.then(() => {
    if (guardian === started) guardian = undefined;
  });
  return started;
}

function report(): void {
  guardian ??= startGuardian();
  guardian.tell([...wards].map(({ group }) => group ?? 'none').join(' '));
}

/** Call it again when the ward's group changes. */
export function guard(ward: Ward): void {
  wards.add(ward);
  report();
}

/** The guardian runs only while there is something to guard. */
export async function release(ward: Ward): Promise<void> {
  wards.delete(ward);
  if (wards.size > 0) return report();
  const last = guardian;
  guardian = undefined;
  await last?.dismiss();
}
