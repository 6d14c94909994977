import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { linkTo } from '../../core/contract/link.ts';
import { t } from '../../core/contract/messages/index.ts';
import { dataFolder, ownProgram } from '../../core/host.ts';
import { addCommand, type CommonOptions, EXIT, run } from '../action.ts';
import { remark } from '../terminal.ts';

type LaunchFailure = { readonly code: 'no-electron' | 'failed'; readonly stderr: string };

/** An app without a display, a library or a sandbox ends within this time. */
const WATCH_MS = 1500;

const require = createRequire(import.meta.url);

/** The `electron` package would download its program too, but report on stdout and fail with a stack trace. */
function downloadElectron(): LaunchFailure | undefined {
  const installer = require.resolve('electron/install.js');
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(installer, '../path.txt'))) return undefined;
  remark(t('cli.open.downloading'));
  const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
  return status === 0 ? undefined : { code: 'no-electron', stderr: stderr.split('\n')[0] ?? '' };
}

function appCommand(): [program: string, ...args: string[]] {
  if (!process.versions.electron) {
    // biome-ignore lint/style/noRestrictedImports: under plain Node, the package gives only the path of its program
    const electron: string = require('electron');
    // This runs as a chunk in `dist/node`.
    return [electron, fileURLToPath(new URL('../..', import.meta.url))];
  }
  return [ownProgram()];
}

/** Starts the app on a link. If one is running, the new one hands it the link and ends. */
async function launchApp(link: string): Promise<LaunchFailure | undefined> {
  const missing = process.versions.electron ? undefined : downloadElectron();
  if (missing) return missing;

  const folder = dataFolder(process.env);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const logFile = join(folder, 'start.log');
  // A pipe would break when this command ends.
  const log = openSync(logFile, 'w', 0o600);
  const [program, ...args] = appCommand();
  // Chromium refuses to run as root inside its sandbox.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const app = spawn(program, [...flags, ...args, link], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    detached: true,
    stdio: ['ignore', 'ignore', log],
  });
  closeSync(log);
  try {
    const [code] = await Promise.race([once(app, 'exit'), setTimeout(WATCH_MS, [0], { ref: false })]);
    return code === 0 ? undefined : { code: 'failed', stderr: readFileSync(logFile, 'utf8').trim() };
  } catch (error) {
    return { code: 'failed', stderr: (error as Error).message };
  } finally {
    app.unref();
  }
}

export function addOpen(program: Command): void {
  addCommand(program, 'open [server]', t('cli.open')).action((server: string | undefined, options: CommonOptions) =>
    run(options, async () => {
      // The window has a project and a profile of its own, so only it can tell whether the name is known.
      const link = linkTo(server);
      const failure = await launchApp(link);
      if (!failure) return { json: { opened: link }, text: () => [] };
      const message = t(`cli.open.${failure.code}`);
      remark([t('cli.error', { message }), failure.stderr].join('\n').trim());
      const error = { code: `open-${failure.code}`, message, severity: 'error', stderr: failure.stderr };
      return { json: { error }, text: () => [], exitCode: EXIT.failed };
    }),
  );
}
