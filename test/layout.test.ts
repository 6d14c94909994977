import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from './support/codex.ts';
import { scratch } from './support/scratch.ts';

const root = join(import.meta.dirname, '..');
const [config, page] = ['electron/core/config', 'renderer/features'];

test.for([
  [
    'a circle of types',
    { [`${config}/a.ts`]: "import type { B } from './b.ts';", [`${config}/b.ts`]: "export * from './a.ts';" },
    'A circle',
  ],
  [
    'a lazy circle of folders, though not of files',
    { [`${page}/a/one.tsx`]: "import('../b/one.tsx');", [`${page}/b/two.tsx`]: "import { x } from '../a/two.tsx';" },
    'A circle',
  ],
  ['an import upwards', { [`${config}/a.ts`]: "import '../runtime/b.ts';" }, 'imports upwards'],
  ['a store that imports a feature', { 'renderer/store/a.ts': "import '../features/a/b.ts';" }, 'imports upwards'],
  ['a reach past the contract', { 'electron/cli/a.ts': "import '../core/system/b.ts';" }, 'reaches past the contract'],
  [
    'a page that loads schemas',
    { [`${page}/a.ts`]: "import { a } from '../../electron/core/contract/commands/a.ts';" },
    'loads the schemas',
  ],
  ['a loose file in the core', { 'electron/core/loose.ts': '' }, 'is in no layer'],
])('the linter fails on %s', async ([, files, fault]) => {
  const user = scratch();
  for (const [file, text] of Object.entries({ 'electron/core/app.ts': '', 'renderer/main.tsx': '', ...files }))
    user.write(file, text);
  const args = ['--import', 'tsx', 'build/check-imports.ts', user.home];
  expect(await run(user, process.execPath, args, { cwd: root })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(fault),
  });
});
