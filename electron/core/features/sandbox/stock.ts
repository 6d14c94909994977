import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type RunnerCall, runnerCallOf } from '../../config/unpinned.ts';
import { isAlwaysPassed } from '../../config/variables.ts';
import type { OwnSandbox } from '../../config/wrappers/sandbox.ts';
import { problem } from '../../contract/problem.ts';
import { hashOf } from '../../runtime/memory/fingerprints.ts';
import type { Subject } from './needs.ts';
import { cacheIn, copySettings, settingsOf } from './packages.ts';
import { alsoReading, sandboxFor } from './profile.ts';
import { refuseAfter, runToEnd } from './run.ts';

const FETCH_MS = 5 * 60_000;
const FOR_RUNNERS = /^(?:npm_config_|uv_|(?:https?|no|all)_proxy$)/i;

/**
 * Arguments with which the runner installs what it would for the server, and then runs nothing of it.
 * A cached list of versions would lack the one that has just come out.
 */
function fetchArguments({ runner, leading, specs }: RunnerCall): string[] {
  if (runner === 'uvx') return [...leading, '--refresh', '--from', ...specs, '/usr/bin/env', 'true'];
  const named = specs.map((spec) => `--package=${spec}`);
  return [
    ...leading,
    ...named,
    '--yes',
    '--prefer-online',
    '--fetch-retries=0',
    '--script-shell=/bin/sh',
    '--call',
    ':',
  ];
}

/**
 * Fetches a server's package into its own cache, unless it is there. That happens in another sandbox, which has the
 * network but none of the server's folders and keys.
 */
export async function stock(subject: Subject, { codex, folder }: OwnSandbox, signal: AbortSignal): Promise<void> {
  const { server, launch, places } = subject;
  const hasKeys = copySettings(launch, folder, places.home);
  const call = runnerCallOf(launch);
  if (!call || call.leading.includes('--offline')) return;
  const mark = join(cacheIn(folder), `fetched-${hashOf(JSON.stringify(call), 'hex').slice(0, 16)}`);
  if (existsSync(mark)) return;

  const open = sandboxFor(subject, { read: [], write: [], network: 'on' }, codex);
  const env = Object.fromEntries(
    Object.entries(launch.env).filter(([name]) => isAlwaysPassed(name) || FOR_RUNNERS.test(name)),
  );
  const { file, variable } = settingsOf(call.runner, places.home);
  const variables = open.variables.filter((one) => !one.includes('prefer_offline'));
  const withKeys = alsoReading({ ...open, variables: [...variables, `${variable}=${file}`] }, [file]);

  async function fetch(args: readonly string[], sandbox: OwnSandbox): Promise<void> {
    const within = AbortSignal.any([signal, AbortSignal.timeout(FETCH_MS)]);
    const finished = await runToEnd({ ...launch, args, env }, within, sandbox);
    if (finished.failed) refuseAfter(finished, problem('sandbox-fetch-failed', { server: server.name }));
  }

  const args = fetchArguments(call);
  if (!hasKeys) await fetch(args, { ...open, variables });
  else if (call.runner === 'uvx') await fetch(args, withKeys);
  else {
    // Install scripts must not see the registry's key. Naming a package twice keeps the two installations apart.
    await fetch(['--ignore-scripts', `--package=${call.specs[0]}`, ...args], withKeys);
    await fetch(args, open);
  }
  mkdirSync(mark, { recursive: true });
}
