#!/bin/sh
# Opens the window when given nothing, a link or Chromium's switches. Anything else is a command.
folder=$(dirname "$(readlink -f "$0")")

# An AppImage puts this first where the system has no user namespaces.
sandbox=
if [ "$1" = --no-sandbox ]; then
  sandbox=$1
  shift
fi

case $1 in
  --help | --version) ;;
  '' | [Pp][Aa][Tt][Cc][Hh][Bb][Aa][Yy]:* | --*)
    # The terminals of some Electron-based editors set this.
    unset ELECTRON_RUN_AS_NODE
    exec "$folder/patchbay-app" ${sandbox:+"$sandbox"} "$@"
    ;;
esac
ELECTRON_RUN_AS_NODE=1 exec "$folder/patchbay-app" "$folder/resources/app.asar/dist/node/patchbay.cjs" "$@"
