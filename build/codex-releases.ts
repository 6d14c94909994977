import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import spawn from 'cross-spawn';
import { buildCache } from './electron-runtime.ts';

function download(release: string, folder: string): void {
  console.log(`Downloading Codex ${release}…`);
  mkdirSync(buildCache, { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  try {
    const packed = spawn.sync('npm', ['pack', '--loglevel=error', `@openai/codex@${release}`], {
      cwd: work,
      encoding: 'utf8',
    });
    if (packed.status !== 0) throw new Error(`npm could not fetch Codex ${release}: ${packed.error ?? packed.stderr}`);
    execFileSync('tar', ['-xzf', packed.stdout.trim()], { cwd: work });
    if (!existsSync(folder)) renameSync(join(work, 'package/vendor'), folder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** The program of one Codex release, fetched from npm on first use. `system` is spelled as in `win32-x64`. */
export function codexRelease(version: string, system = `${process.platform}-${process.arch}`): string {
  const folder = join(buildCache, `codex-${version}-${system}`);
  if (!existsSync(folder)) download(`${version}-${system}`, folder);
  // Its place in the package has changed between releases.
  const program = readdirSync(folder, { recursive: true, withFileTypes: true }).find(
    (entry) => entry.isFile() && basename(entry.name, '.exe') === 'codex',
  );
  if (!program) throw new Error(`${folder} holds no Codex. Remove it and try again.`);
  return join(program.parentPath, program.name);
}
