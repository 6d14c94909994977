import { describe, expect, test } from 'vitest';
import { openApp } from '../support/app.ts';
import { scratch } from '../support/scratch.ts';
import { olderReleases } from './releases.ts';

describe.each(olderReleases)('Codex %s', (version, program) => {
  test('its version is known', async () => {
    const app = openApp(scratch(''), { env: { PATCHBAY_CODEX: program } });
    expect(await app.ok('support.diagnostics')).toContain(`Codex: ${version},`);
  });
});
