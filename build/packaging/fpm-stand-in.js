#!/usr/bin/env node
// Takes the arguments that electron-builder gives fpm for a deb, and builds it with dpkg-deb.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const options = {};
const root = mkdtempSync(join(tmpdir(), 'patchbay-deb-'));
try {
  const words = process.argv.slice(2).filter((word) => word !== '--force');
  while (words[0].startsWith('-')) {
    const [name, value] = words.splice(0, 2);
    options[name] = name in options ? `${options[name]}, ${value}` : value;
  }
  for (const [from, to] of words.map((pair) => pair.split('='))) cpSync(from, join(root, to), { recursive: true });

  const control = {
    Package: options['--name'],
    Version: options['--version'],
    Architecture: options['--architecture'],
    Maintainer: options['--maintainer'],
    'Installed-Size': Number.parseInt(execFileSync('du', ['-sk', root]), 10),
    Depends: options['-d'],
    Recommends: options['--deb-recommends'],
    Section: options['--category'],
    Priority: options['--deb-priority'],
    Description: options['--description'],
  };
  const lines = Object.entries(control).flatMap(([field, value]) => (value ? `${field}: ${value}\n` : []));
  mkdirSync(join(root, 'DEBIAN'));
  writeFileSync(join(root, 'DEBIAN/control'), lines.join(''));
  for (const [script, option] of Object.entries({ postinst: '--after-install', postrm: '--after-remove' })) {
    cpSync(options[option], join(root, 'DEBIAN', script));
    chmodSync(join(root, 'DEBIAN', script), 0o755);
  }
  chmodSync(root, 0o755);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', root, options['--package']]);
} finally {
  rmSync(root, { recursive: true, force: true });
}
