import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entriesInFile } from '../../../electron/core/features/import/files.ts';
import { scratch } from '../../support/scratch.ts';

test('a file past the limit is refused', async () => {
  const file = scratch().write('huge.json', '{}');
  truncateSync(file, 257 * 2 ** 20);
  await expect(entriesInFile({ file })).rejects.toMatchObject({
    problem: { code: 'file-too-large', params: { megabytes: 256 } },
  });
});
