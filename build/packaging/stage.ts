import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { appIcon } from '../icons.ts';
import { STAGE } from './config.ts';

const app = join(STAGE, 'app');

/** Of a native module's optional dependencies, npm has installed the one for this system. */
function copyModule(name: string): void {
  const folder = join('node_modules', name);
  if (!existsSync(folder)) return;
  cpSync(folder, join(app, folder), { recursive: true });
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  Object.keys({ ...dependencies, ...optionalDependencies }).forEach(copyModule);
}

/** Lays out what goes into a package. electron-builder refuses our own manifest, which depends on `electron`. */
export function stage(): void {
  rmSync(STAGE, { recursive: true, force: true });
  cpSync('dist', join(app, 'dist'), { recursive: true });
  cpSync('LICENSE', join(app, 'LICENSE'));
  const { dependencies, devDependencies: _, scripts: __, ...fields } = manifest;
  for (const name of Object.keys(dependencies)) if (name !== 'electron') copyModule(name);

  // A deb must name a home page.
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const homepage = GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : 'https://patchbay.invalid';
  writeFileSync(join(app, 'package.json'), JSON.stringify({ homepage, ...fields }));

  mkdirSync(join(STAGE, 'icons'));
  for (const size of [16, 32, 48, 128, 256, 512])
    writeFileSync(join(STAGE, 'icons', `${size}x${size}.png`), appIcon(size));
  if (process.platform !== 'linux') writeFileSync(join(STAGE, 'icon.png'), appIcon(1024));
}
