import { dirname, join } from 'node:path';
import type { Scratch } from '../../../support/scratch.ts';
import { stdioFixture } from '../../../support/servers.ts';

export const SERVE = `exec "${process.execPath}" "${stdioFixture}"`;

export function script(user: Scratch, file: string, body: string) {
  return user.write(file, `#!/bin/sh\n${body}\n`, 0o755);
}

const fail = (words: string) => `{ printf '%s\\n' '${words.replaceAll("'", `'\\''`)}' >&2; exit 1; }`;
const lacking = (module: string) =>
  fail(`Traceback (most recent call last):
  File "main.py", line 1, in <module>
    import ${module}
ModuleNotFoundError: No module named '${module}'`);
const notProvided = (program: string) =>
  fail(`An executable named \`${program}\` is not provided by package \`rack\`.
The following executables are available:
- rack-mcp`);

/**
 * Programs that answer as the real ones do, for the cases in `cases.ts`. Each function installs one for a user and gives
 * its path. `real-programs.check.ts` plays the same cases with the real ones.
 */
export const standIns = {
  oldNode(user: Scratch) {
    const withoutStreams = user.write(
      'old/without.cjs',
      "if (!/npx/.test(process.argv[1].split('/').pop())) delete globalThis.TransformStream;",
    );
    // Node signs its crashes only from version 17 on.
    const run = `"${process.execPath}" --no-extra-info-on-fatal-exception -r "${withoutStreams}"`;
    return script(user, 'old/bin/node', `[ "$1" != --version ] || exec echo v16.20.2\nexec ${run} "$@"`);
  },
  miseShim: (user: Scratch) =>
    script(
      user,
      '.local/share/mise/shims/node',
      fail(`mise ERROR No version is set for shim: node
Set a global default version with one of the following:
mise use -g node@22.1.0
mise ERROR Run with --verbose or MISE_VERBOSE=1 for more information`),
    ),
  uv(user: Scratch) {
    script(
      user,
      'uv/uvx',
      `case "$*" in
'--with mcp<2 shelf' | '--from rack rack-mcp') ${SERVE};;
shelf) ${lacking('mcp.server.fastmcp')};;
rack) ${notProvided('rack')};;
*) ${notProvided('rack-server')};;
esac`,
    );
    const noScript = fail('error: Failed to spawn: `forecast.py`\n  cause: No such file or directory (os error 2)');
    return script(
      user,
      'uv/uv',
      `[ "$1" = run ] && ${noScript}\n${fail('error: No such file or directory (os error 2)')}`,
    );
  },
  /** A Python without the module `shelf`, and in `folder` a virtual environment with it. */
  python(user: Scratch, folder: string) {
    user.write(join(folder, '.venv/pyvenv.cfg'), '');
    script(user, join(folder, '.venv/bin/python'), SERVE);
    return script(user, 'python/python3', lacking('shelf'));
  },
  /** A program that pipx has installed with a Python that is gone. */
  orphan(user: Scratch) {
    const python = join(user.home, '.local/share/pipx/venvs/rack/bin/python');
    return user.write('.local/bin/rack-mcp', `#!${python}\n`, 0o755);
  },
  sentry: (user: Scratch) =>
    script(
      user,
      'sentry/sentry-mcp',
      `[ -z "$SENTRY_ACCESS_TOKEN" ] || ${SERVE}
${fail(`Error: No access token was provided.
Usage: sentry-mcp [--access-token=<token>]
${'  --option <value>  Required for some, and invalid for others\n'.repeat(40)}Environment variables:
  OPENAI_API_KEY       For searches
  SENTRY_ACCESS_TOKEN  In place of --access-token`)}`,
    ),
  mcpRemote: (user: Scratch) =>
    script(
      user,
      'bridge/mcp-remote',
      `echo '[7] OAuth callback server running at http://127.0.0.1:3334' >&2
echo '[7] Authentication required. Waiting for authorization...' >&2
exec sleep 600`,
    ),
  /** Like npx, it retries in silence where only a proxy leads out. */
  npxBehindProxy: (user: Scratch) => script(user, 'firewalled/npx', `[ "$HTTP_PROXY" ] || exec sleep 600\n${SERVE}`),
  /** The real ones have to be given Codex's usual time. */
  patience: { startup_timeout_sec: 5 } as object,
};

export type Programs = typeof standIns;

/** No test has a Docker daemon. Like Docker, this gives a container only the stdin and the variables that it is told to. */
export function dockerStandIn(user: Scratch) {
  return script(
    user,
    'docker/docker',
    `case " $* " in
*" -it "*) ${fail('the input device is not a TTY')};;
*" --name "*) ${fail('docker: Error response from daemon: Conflict. The container name "/shelf" is already in use by container "c52c".')};;
*" -d "*) exec echo c52cba956cc6;;
*" -e CRM_TOKEN "*) ${SERVE} needs CRM_TOKEN;;
*" crm "*) unset CRM_TOKEN; ${SERVE} needs CRM_TOKEN;;
esac
${SERVE}`,
  );
}

export const pathWith = (...programs: string[]) => [...programs.map(dirname), '/usr/bin', '/bin'].join(':');
