import { quote } from 'shell-quote';
import which from 'which';
import { refuse } from '../../contract/problem.ts';

/** The launcher keeps Codex's pipes on these descriptors, since a shell swaps 0 and 1 while it redirects a built-in. */
export const INPUT_FD = 5;
export const OUTPUT_FD = 6;

/** A process that does not ask for this signal ignores it, so one that comes late cannot hurt the server. */
export const WAKE = 'SIGURG';

const PATIENCE_SECONDS = 0.25;

/** A server's `PATH` need not hold the system's programs. */
export function systemProgram(name: string): string {
  const path = `/usr/bin:/bin:${process.env.PATH}`;
  return which.sync(name, { path, nothrow: true }) ?? refuse('sharing-needs-program', { program: name });
}

/**
 * The script that a shared entry's shell reads. It returns, with none of Codex's input read, unless the hub has
 * accepted the launch.
 *
 * The launcher makes an empty file, its ticket, and knocks by writing a line to the `door` FIFO. Whoever removes the
 * ticket decides: the hub to accept, the launcher to give up. So the two never disagree, however late either is.
 *
 * On Linux the hub then opens Codex's pipes through `/proc`, and the launcher only waits for the end of `life`.
 * Elsewhere it sends its command, folder and environment through a FIFO, and relays. `dd` keeps the writes small,
 * because macOS does not tell the hub of a write that overfills a FIFO. `cat` has no redirections of its own: bash
 * 3.2, the `/bin/sh` of macOS, would hand it a saved copy of each closed descriptor, and the FIFO would never end.
 */
export function launcherScript(): string {
  const [cat, dd, env, mkfifo, rm, sleep] = ['cat', 'dd', 'env', 'mkfifo', 'rm', 'sleep'].map((name) =>
    quote([systemProgram(name)]),
  );
  const closePipes = `${INPUT_FD}<&- ${OUTPUT_FD}>&-`;
  return `# Patchbay writes this file when it starts to share servers, and removes it when it ends.
patchbay_folder=\${0%/*}
patchbay_ticket=$patchbay_folder/$$

patchbay_knock() {
  true >"$patchbay_ticket" || return
  trap 'patchbay_woken=1; kill $!' ${WAKE.slice(3)}
  if echo "$1 $$" 1<>"$patchbay_folder/door" && [ -e "$patchbay_ticket" ]; then
    ${sleep} ${PATIENCE_SECONDS} >/dev/null 3>&- 4>&- 7>&- ${closePipes} &
    [ -z "$patchbay_woken" ] || kill $!
    wait $! || wait $!
  fi
  trap - ${WAKE.slice(3)}
  [ -e "$patchbay_ticket" ] || return 0
  ! ${rm} "$patchbay_ticket" </dev/null && [ ! -e "$patchbay_ticket" ]
}

patchbay_hand_over() {
  patchbay_knock pipes || return
  exec <&- >&- ${closePipes} 3<>"$patchbay_folder/life" 4<"$patchbay_folder/life" 3>&-
  read -r patchbay_woken <&4
  exit 0
}

patchbay_relay() {
  { printf '%s\\0' "$PWD" $# "$@" && ${env} -0 && printf '\\0'; } >&4 3>&- 7>&- ${closePipes} &
  patchbay_knock relay || return
  exec 3>&- 7>&-
  ${dd} bs=4096 <&${INPUT_FD} >&4 8<&- ${closePipes} &
  exec <&8 4>&- 8<&- ${closePipes}
  exec ${cat}
}

patchbay_attach() {
  kill -0 ${process.pid} && [ -p "$patchbay_folder/door" ] || return
  if [ -p /proc/$$/fd/${INPUT_FD} ] && [ -p /proc/$$/fd/${OUTPUT_FD} ]; then
    patchbay_hand_over
  elif ${mkfifo} -m 600 "$patchbay_ticket.in" "$patchbay_ticket.out"; then
    patchbay_relay "$@" 3<>"$patchbay_ticket.in" 4>"$patchbay_ticket.in" 7<>"$patchbay_ticket.out" 8<"$patchbay_ticket.out"
    ${rm} -f "$patchbay_ticket.in" "$patchbay_ticket.out"
  fi
}

patchbay_attach "$@" ${INPUT_FD}<&0 ${OUTPUT_FD}>&1 2>/dev/null
`;
}
