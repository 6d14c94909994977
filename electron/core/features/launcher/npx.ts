import { accessSync, chmodSync, constants, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sharingFolder } from '../../config/wrappers/launcher.ts';
import { findProgram } from '../../mcp/launch-problems.ts';
import { readText } from '../../system/bounded-file.ts';
import { homeFolder } from '../../system/folders.ts';
import { stageFile } from '../../system/staged-file.ts';
import type { LaunchRequest } from './session.ts';

/** Older ones ignore their shell setting, or call that shell with other arguments. */
const OLDEST_NPM = '9.2.0';

/**
 * Runs npx with itself as npm's shell. npm finds or installs the package as ever, but in place of running the server
 * it prints the command line, the environment and the folder, and exits. The script then becomes that command.
 */
const SCRIPT = `#!/bin/sh
# Patchbay starts shared npx servers through this file, so that npm does not stay in memory above them.
if [ "$1" = -c ]; then
  unset npm_config_script_shell
  [ "$npm_lifecycle_event" = npx ] || exec /bin/sh "$@"
  export patchbay_line="$2"
  echo '# patchbay-npx'
  export -p
  exit
fi
patchbay_said=$(npm_config_script_shell=$0 "$@" </dev/null) || exit
case $patchbay_said in *'# patchbay-npx'*) ;; *) exit ;; esac
eval "\${patchbay_said#*# patchbay-npx}"
set -- "$patchbay_line"
cd "$PWD" || exit
unset patchbay_line OLDPWD
exec /bin/sh -c "$1"
`;

/** A version manager's shim, or a wrapper by that name, might not heed npm's settings. */
function isNpx(request: LaunchRequest): boolean {
  const program = realpathSync(findProgram(request) ?? '');
  if (!program.endsWith('/bin/npx-cli.js')) return false;
  const { version } = JSON.parse(readText(join(program, '../../package.json')) ?? '');
  return version.localeCompare(OLDEST_NPM, 'en', { numeric: true }) >= 0;
}

function choosesShell({ args, cwd, env }: LaunchRequest): boolean {
  const settings = [cwd, homeFolder(env)].map((folder) => readText(join(folder, '.npmrc')));
  return [...args, ...Object.keys(env), ...settings].some((text = '') => /script[-_]shell/i.test(text));
}

/** The same launch without the `npm exec` process, which would idle as the server's parent and take some 20 MiB. */
export function withoutNpm(request: LaunchRequest, dataFolder: string): LaunchRequest {
  try {
    if (!isNpx(request) || choosesShell(request)) return request;
    const file = join(sharingFolder(dataFolder), 'npx.sh');
    stageFile(file, SCRIPT, { flush: false }).commit();
    chmodSync(file, 0o700);
    accessSync(file, constants.X_OK);
    return { ...request, command: file, args: [request.command, ...request.args] };
  } catch {
    // The command is missing, or the data folder forbids executables. A plain launch works, or reports why not.
    return request;
  }
}
