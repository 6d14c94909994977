import { existsSync, readdirSync, readFileSync } from 'node:fs';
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

const outsideCode = (text: string) => text.replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...outsideCode(read(page)).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every relative link resolves, and every page and picture is linked to', () => {
  const links = pages.flatMap((page) =>
    [...outsideCode(read(page)).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? posix.join(posix.dirname(page), path) : page,
      anchor,
    })),
  );
  const resolves = ({ file, anchor }) => existsSync(join(root, file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !resolves(link))).toEqual([]);
  const isLinked = (path: string) => links.some(({ page, file }) => file === path && page !== path);
  expect(inDocs.filter((path) => posix.extname(path) && !isLinked(path))).toEqual([]);
});

test('the pages written for users stay under 6,000 words together', () => {
  const forUsers = written.filter((page) => page !== 'CHANGELOG.md' && !page.startsWith('docs/contributing/'));
  expect(forUsers.map(read).join('\n').split(/\s+/).length).toBeLessThan(6000);
});
