/** The exit code by which `complete` asks the shell to offer files. */
export const WANTS_FILES = 10;

/** Each script passes the command line to `patchbay complete`, and never evaluates what comes back. */
export const SCRIPTS = {
  // `compgen -W` would expand a name, and the bash of macOS has no `mapfile` or `compopt`.
  bash: `_patchbay() {
  local offers offer
  COMPREPLY=()
  offers=$(command patchbay complete bash -- "\${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  [ $? -ne ${WANTS_FILES} ] || compopt -o default 2>/dev/null
  while IFS= read -r offer; do
    [ -z "$offer" ] || COMPREPLY+=("$offer")
  done <<<"$offers"
}
complete -F _patchbay patchbay`,

  zsh: `#compdef patchbay
_patchbay() {
  local output
  local -a offers
  output=$(command patchbay complete zsh -- "\${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)
  if (( $? == ${WANTS_FILES} )); then
    _files
  else
    offers=(\${(f)output})
    _describe patchbay offers
  fi
}
if [[ $funcstack[1] == _patchbay ]]; then _patchbay; else compdef _patchbay patchbay; fi`,

  fish: `function __patchbay_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -e words[1]
    command patchbay complete fish -- $words "$current" 2>/dev/null
    test $status -ne ${WANTS_FILES}; or __fish_complete_path "$current"
end
complete -c patchbay -f -a '(__patchbay_complete)'`,
} as const;

export type Shell = keyof typeof SCRIPTS;
