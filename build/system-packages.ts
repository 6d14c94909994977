import { execFileSync, spawnSync } from 'node:child_process';
import which from 'which';

/** Debian's names for what the tests and benchmarks need on Linux. */
const FOR_TESTS = [
  'dbus-x11',
  'dunst',
  'fonts-inter',
  'gnome-keyring',
  'haskell-status-notifier-item-utils',
  'iproute2',
  'libasound2',
  'libgbm1',
  'libglib2.0-bin',
  'libgtk-3-0',
  'libnotify4',
  'libnss3',
  'libsecret-tools',
  'openssl',
  'procps',
  'xvfb',
];

function missingPackages(packages: readonly string[]): string[] {
  // Newer releases rename some libraries, and provide the old name.
  // biome-ignore lint/suspicious/noTemplateCurlyInString: dpkg's own placeholders
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const lines = execFileSync('dpkg-query', ['--show', '--showformat', format], { encoding: 'utf8' }).split('\n');
  const installed = new Set(
    lines.filter((line) => line.startsWith('installed ')).flatMap((line) => line.split(/[ ,]/)),
  );
  return packages.filter((name) => !installed.has(name));
}

export function installSystemPackages(packages: readonly string[] = FOR_TESTS): void {
  if (!which.sync('dpkg-query', { nothrow: true })) {
    console.log(`This needs your system’s equivalents of these Debian packages: ${packages.join(' ')}`);
    return;
  }
  const missing = missingPackages(packages);
  if (missing.length === 0) return;

  const isRoot = process.getuid?.() === 0;
  if (!isRoot && spawnSync('sudo', ['-n', 'true']).status !== 0) {
    console.error(`Some system packages are missing. Install them with:\n  sudo apt-get install ${missing.join(' ')}`);
    process.exit(1);
  }
  const apt = [...(isRoot ? [] : ['sudo', '-n']), 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
  console.log(`Installing ${missing.join(' ')}…`);
  for (const step of [['update'], ['install', '--no-install-recommends', ...missing]]) {
    execFileSync('env', ['DEBIAN_FRONTEND=noninteractive', ...apt, ...step], { stdio: 'inherit' });
  }
}
