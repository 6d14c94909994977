// Runs each client scenario of the protocol's suite against the CLI, unless the docs give a reason not to.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codexBinary, run } from '../../support/codex.ts';
import { createScratch } from '../../support/scratch.ts';

const fixtures = join(import.meta.dirname, '../../fixtures/sign-in');
const page = readFileSync(join(import.meta.dirname, '../../../docs/contributing/testing.md'), 'utf8');
const user = createScratch();

async function conformance(...args: string[]) {
  const env = { ELECTRON_RUN_AS_NODE: '1', PATCHBAY_CODEX: codexBinary };
  const { stdout, stderr } = await run(
    user,
    process.env.ELECTRON_PROGRAM,
    [join(fixtures, 'conformance.js'), ...args],
    { env },
  );
  return stdout + stderr;
}

const listed = await conformance('list', '--client');
const scenarios = [...listed.matchAll(/^ +- (\S+)/gm)]
  .map(([, name]) => name)
  .filter((name) => !page.includes(`| \`${name}\``));
if (scenarios.length === 0) throw new Error(listed);

for (const scenario of scenarios) {
  const command = `${process.execPath} ${join(fixtures, 'conformance-client.js')}`;
  const output = await conformance('client', '--command', command, '--scenario', scenario);
  const passed = /Passed: [1-9].*, 0 failed, 0 warnings/.test(output);
  console.log(passed ? `passed  ${scenario}` : `FAILED  ${scenario}\n${output}`);
  if (!passed) process.exitCode = 1;
}
user.remove();
