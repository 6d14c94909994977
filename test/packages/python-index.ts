import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveFiles } from '../support/npm-registry.ts';
import type { Scratch } from '../support/scratch.ts';

const program = readFileSync(join(import.meta.dirname, '../fixtures/servers/published.py'), 'utf8');

/** A package index in the format of PEP 503, which is the user's own unless `isDefault` is false. */
export async function startPythonIndex(user: Scratch, { isDefault = true } = {}) {
  const files = new Map();
  const served = await serveFiles(files);
  const url = `${served.address}/simple`;
  if (isDefault) user.write('.config/uv/uv.toml', `[[index]]\nurl = "${url}"\ndefault = true\n`);

  /** Packs `contents` and lists the archive on the package's page. */
  function upload(name: string, archive: string, contents: Record<string, string>, attributes = '') {
    const cwd = join(user.root, 'published', archive);
    for (const [file, text] of Object.entries(contents)) user.write(join(cwd, file), text);
    const packer = archive.endsWith('.whl') ? 'zipfile' : 'tarfile';
    execFileSync(
      'python3',
      ['-m', packer, '-c', archive, ...new Set(Object.keys(contents).map((file) => file.split('/')[0]))],
      { cwd },
    );
    files.set(`/files/${archive}`, { type: 'application/octet-stream', body: readFileSync(join(cwd, archive)) });
    const page = files.get(`/simple/${name}/`)?.body ?? '<!DOCTYPE html>';
    const link = `<a href="/files/${archive}" ${attributes}>${archive}</a>`;
    files.set(`/simple/${name}/`, { type: 'text/html', body: page + link });
  }

  /** A wheel whose command is an MCP server. `release` has its `tools`, words to `crash` with, or a file that it `writes`. */
  function publish(name: string, version: string, release: object, attributes = '') {
    const module = name.replaceAll('-', '_');
    const info = `${module}-${version}.dist-info`;
    const contents = {
      [`${module}/__init__.py`]: program,
      [`${module}/release.json`]: JSON.stringify({ name, version, ...release }),
      [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
      [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      [`${info}/entry_points.txt`]: `[console_scripts]\n${name} = ${module}:main\n`,
    };
    const record = [...Object.keys(contents), `${info}/RECORD`].map((file) => `${file},,\n`).join('');
    upload(name, `${module}-${version}-py3-none-any.whl`, { ...contents, [`${info}/RECORD`]: record }, attributes);
  }
  return { ...served, url, upload, publish };
}
