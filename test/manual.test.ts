import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { referencePages } from '../build/reference/pages.ts';
import { reachedBy } from './support/commands.ts';

const root = join(import.meta.dirname, '..');
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const inDocs = readdirSync(join(root, 'docs'), { recursive: true }).map((name) =>
  posix.join('docs', name.replaceAll('\\', '/')),
);
const pages = ['README.md', 'CHANGELOG.md', ...inDocs].filter((path) => path.endsWith('.md'));
const written = pages.filter((page) => !page.startsWith('docs/reference/'));

test('the reference is what `npm run docs:reference` writes', async () => {
  for (const [path, text] of await referencePages()) expect(read(path), path).toBe(text);
});

test('every command line in the manual is valid', async () => {
  const lines = written
    .flatMap((page) => [...read(page).matchAll(/^patchbay (.+)/gm)])
    .flatMap(([, line]) => line.replace(/ +#.*| >.*/, '').split(' && patchbay '));
  expect(lines.length).toBeGreaterThan(20);
  for (const line of lines) expect(await reachedBy(parse(line)), line).toBeDefined();
});
