import { dirname } from 'node:path';
import { quote } from 'shell-quote';
import { refuse } from '../../contract/problem.ts';
import type { Command } from '../../system/process-tree.ts';
import { findOn } from '../../system/programs.ts';

/** The launcher keeps Codex's pipes on these descriptors, since a shell swaps 0 and 1 while it redirects a built-in. */
export const INPUT_FD = 5;
export const OUTPUT_FD = 6;

/** A process that does not ask for this signal ignores it, so one that comes late cannot hurt the server. */
export const WAKE = 'SIGURG';

/** A launcher knocks once a round. In this many, a hub that is being started has had its time. */
const ROUNDS_PER_START = 8;
const ROUND_SECONDS = 0.25;
/** A thread that has a server already is worth a longer wait than Codex gives a new launch. */
const STARTS_TO_RETURN = 5;

function findSystemProgram(name: string): string | null {
  return findOn(`/usr/bin:/bin:${process.env.PATH}`, name);
}

/** A server's `PATH` need not hold the system's programs. */
export function systemProgram(name: string): string {
  return findSystemProgram(name) ?? refuse('sharing-needs-program', { program: name });
}

/**
 * Starts the hub in the background, and fails if one of the `files` of Patchbay is gone. Of those who give the same
 * argument, only the first starts it. Codex kills a launcher's process group, so the hub gets a session of its own. It
 * gets none of the launcher's variables and pipes either, which belong to one server.
 */
export function startScript({ command, args, env }: Omit<Command, 'cwd'>, files: readonly string[]): string {
  const setsid = findSystemProgram('setsid');
  const inNewSession = setsid ? [setsid] : [systemProgram('perl'), '-MPOSIX', '-e', 'setsid; exec @ARGV'];
  const variables = Object.entries({ ...env, PATH: `/usr/bin:/bin:${dirname(systemProgram('mkfifo'))}` });
  const assignments = variables.map(([name, value]) => `${name}=${value}`);
  return `# Patchbay writes this file. It starts the process that serves instant and shared servers.
exec </dev/null >/dev/null 2>&1 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-
${files.map((file) => `[ -e ${quote([file])} ] || exit 1`).join('\n')}
umask 077
set -C
true >"\${0%/*}/starting.$1" || exit 0
cd /
${quote([systemProgram('env'), '-i', ...assignments, ...inNewSession, command, ...args])} &
`;
}

/**
 * The script that a wrapped entry's shell reads. The shell holds Codex's pipes for as long as the thread has the
 * server, and lends them to one hub after another. It returns, so that the entry runs the server itself, only if no
 * hub takes them.
 *
 * The launcher writes a file, its ticket, and knocks by writing a line to the `door` FIFO, where the line waits for a
 * hub that is still starting. Whoever removes the ticket decides: the hub to accept, the launcher to give up. So the
 * two never disagree, however late either is. A hub that refuses wakes the launcher and leaves the ticket. One that
 * accepts links its `life` FIFO beside the ticket, and the launcher sleeps until that ends.
 *
 * On Linux the hub opens Codex's pipes through `/proc`. A thread's launchers come together, so after their first knock
 * they wait out one `sleep`, which holds the `clock` FIFO open, rather than start one each.
 *
 * Elsewhere the launcher sends its command, folder and environment through a FIFO, and relays through two more. `dd`
 * keeps the writes small, because macOS does not tell the hub of a write that overfills a FIFO. The relays redirect
 * with `exec`: bash 3.2, the `/bin/sh` of macOS, would otherwise hand them a saved copy of each closed descriptor, and
 * the FIFO would never end.
 */
export function launcherScript(): string {
  const [cat, dd, env, mkfifo, rm, sleep] = ['cat', 'dd', 'env', 'mkfifo', 'rm', 'sleep'].map((name) =>
    quote([systemProgram(name)]),
  );
  const closeAll = `3>&- 4>&- ${INPUT_FD}<&- ${OUTPUT_FD}>&- 7>&- 8>&- 9>&-`;
  return `# Patchbay writes this file. The entries of instant and shared servers read it.
patchbay_folder=\${0%/*}
patchbay_ticket=$patchbay_folder/$$
patchbay_visit=new patchbay_rounds=${ROUNDS_PER_START} patchbay_lost= patchbay_clock=/dev/null

patchbay_join_sleep() {
  [ -p "$patchbay_clock" ] || { patchbay_clock=/dev/null; return 0; }
  command exec 3<>"$patchbay_clock" 4<"$patchbay_clock" 3>&- && [ -z "$patchbay_woken" ] && read -r patchbay_sleep <&4
  exec 4<&-
}

patchbay_knock() {
  { umask && echo "$patchbay_visit $patchbay_entry"; } >"$patchbay_ticket" || return
  patchbay_sleep=
  trap 'patchbay_woken=1; kill $patchbay_sleep' ${WAKE.slice(3)}
  if echo "$1 $$" >&9 && patchbay_join_sleep && [ -e "$patchbay_ticket" ]; then
    ${sleep} ${ROUND_SECONDS} 1<>"$patchbay_clock" ${closeAll} &
    patchbay_sleep=$!
    [ -z "$patchbay_woken" ] || kill $!
    wait $! || wait $!
  fi
  trap - ${WAKE.slice(3)}
  patchbay_clock=/dev/null
  [ -e "$patchbay_ticket" ] || return 0
  ! ${rm} "$patchbay_ticket" </dev/null && [ ! -e "$patchbay_ticket" ]
}

patchbay_pipes() {
  patchbay_knock pipes
}

patchbay_relay() {
  command exec 3<>"$patchbay_ticket.ask" 4>"$patchbay_ticket.ask" || return
  (exec >&4 ${closeAll} && printf '%s\\0' "$PWD" $# "$@" && ${env} -0 && printf '\\0') &
  patchbay_knock relay
  set -- $?
  exec 3>&- 4>&-
  return $1
}

patchbay_find_hub() {
  patchbay_hub=
  read -r patchbay_hub <"$patchbay_folder/pid"
}

patchbay_start_hub() {
  /bin/sh "$patchbay_folder/start.sh" $((patchbay_round / ${ROUNDS_PER_START}))
}

patchbay_reach() {
  [ -p "$patchbay_folder/door" ] && command exec 9<>"$patchbay_folder/door" || return
  patchbay_round=0 patchbay_woken=
  while [ -z "$patchbay_woken" ] && [ $patchbay_round -lt $patchbay_rounds ]; do
    patchbay_find_hub
    if [ "$patchbay_hub" = "$patchbay_lost" ] || ! kill -0 "$patchbay_hub"; then
      patchbay_start_hub || break
    elif [ $(((patchbay_round + 1) % ${ROUNDS_PER_START})) = 0 ]; then
      # The pid may have gone to a stranger.
      patchbay_start_hub
    fi
    "patchbay_$patchbay_way" "$@" && exec 9>&- && return 0
    patchbay_round=$((patchbay_round + 1))
  done
  exec 9>&-
  ${rm} -f "$patchbay_folder"/starting.*
  return 1
}

patchbay_stay() {
  patchbay_visit=again patchbay_rounds=$((patchbay_rounds * ${STARTS_TO_RETURN}))
  while patchbay_find_hub; command exec 3<>"$patchbay_ticket.life" 4<"$patchbay_ticket.life" 3>&-; do
    patchbay_lost=$patchbay_hub
    read -r patchbay_woken <&4
    exec 4<&-
    patchbay_reach "$@" || break
  done
  # The server that the entry now runs has missed the handshake.
  ${cat} "$patchbay_ticket.opening" >"$patchbay_input"
  ${rm} -f "$patchbay_ticket".*
}

patchbay_start_relays() {
  exec 3>"$patchbay_ticket.in" 4<"$patchbay_ticket.out"
  (exec <&${INPUT_FD} >&3 ${closeAll} && exec ${dd} bs=4096) &
  (exec <&4 >&${OUTPUT_FD} ${closeAll} && exec ${cat}) &
  exec <"$patchbay_ticket.in" >"$patchbay_ticket.out" ${closeAll}
}

patchbay_attach() {
  if [ -p /proc/$$/fd/${INPUT_FD} ] && [ -p /proc/$$/fd/${OUTPUT_FD} ]; then
    patchbay_way=pipes patchbay_input=/proc/$$/fd/${INPUT_FD} patchbay_clock=$patchbay_folder/clock
    patchbay_reach "$@" && patchbay_stay "$@"
  elif ${mkfifo} -m 600 "$patchbay_ticket.ask" "$patchbay_ticket.in" "$patchbay_ticket.out"; then
    patchbay_way=relay patchbay_input=$patchbay_ticket.in
    exec 7<>"$patchbay_ticket.in" 8<>"$patchbay_ticket.out"
    patchbay_reach "$@" && patchbay_start_relays && patchbay_stay "$@"
    exec 7>&- 8>&-
    ${rm} -f "$patchbay_ticket".*
  fi
}

trap 'exit 0' TERM
patchbay_attach "$@" ${INPUT_FD}<&0 ${OUTPUT_FD}>&1 2>/dev/null
`;
}
