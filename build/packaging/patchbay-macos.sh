#!/bin/sh
contents=$(dirname "$(readlink -f "$0")")/../..
ELECTRON_RUN_AS_NODE=1 exec "$contents/MacOS/Patchbay" "$contents/Resources/app.asar/dist/node/patchbay.cjs" "$@"
