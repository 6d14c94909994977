import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { EXIT } from '../../electron/cli/action.ts';
import { COMMAND_JSON } from '../../electron/cli/for-scripts.ts';
import { pathOf } from '../../electron/cli/help.ts';
import { createProgram } from '../../electron/cli/program.ts';
import { notesEntry, startRegistry } from '../core/import/registry-server.ts';
import { patchbay } from '../support/app.ts';
import { leaves, reachedBy } from '../support/commands.ts';
import { project, toml, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';
import { fixture, realServers } from '../support/servers.ts';

/** These need a window, a browser or a signal to end them, and run in test/e2e, test/core/auth and test/core/sharing. */
const RUN_ELSEWHERE = ['open', 'login', 'serve', 'complete'];

/** One user's afternoon: each line, and the exit code where it is not 0. */
const tour = (registry: string) => [
  ['list'],
  ['check', 3],
  ['fix needy'],
  ['report kit'],
  ['tools kit'],
  ['show kit'],
  ['context'],
  ['activity kit --since 7d'],
  ['activity-index on'],
  ['changes --accept'],
  ['call kit echo --args \'{"message":"hi"}\' --as-model'],
  ['resources everything demo://resource/dynamic/text/1'],
  ['prompts everything args-prompt --args \'{"city":"Oslo"}\''],
  ['instructions everything --trace'],
  ['sets save "Web work"'],
  ['disable kit echo'],
  ['sets'],
  ['sets show "Web work"'],
  ['sets apply "Web work"'],
  ['sets profile "Web work"'],
  ['sets rename "Web work" Web'],
  ['sets remove Web'],
  ['enable kit --read-only'],
  ['new-tools kit off'],
  ['limit kit echo 6,000'],
  ['enforce kit off'],
  ['suggest kit --yes'],
  ['seed-limits kit on'],
  ['approval kit echo prompt'],
  ['auto-start kit off'],
  ['set kit env.KIT_TOKEN hush-hush-1'],
  ['secrets'],
  ['move-secrets kit'],
  ['purge-secrets kit'],
  ['set-secret kit KIT_TOKEN', 1],
  ['remove-secret kit KIT_TOKEN'],
  ['unset kit omit_tools_from'],
  ['global mcp_optional_startup_grace_ms 0'],
  ['instant kit on'],
  ['instant --all'],
  ['share kit on'],
  ['usage'],
  ['disable-unused kit', 1],
  ['restart kit', 1],
  ['unshare-all'],
  ['add loose -- npx -y loose-package'],
  ['pin loose 1.2.3'],
  ['update loose 1.2.3'],
  ['outdated kit', 1],
  ['audit'],
  ['sandbox kit off'],
  ['duplicate loose copy'],
  ['rename copy other'],
  ['move other project'],
  ['remove other'],
  ['history'],
  ['undo'],
  ['untrust'],
  ['trust --yes'],
  ['projects'],
  ['lint'],
  ['share-with-team --yes'],
  ['reapply'],
  ['dependents'],
  ['export kit --format cursor'],
  ['import mcp.json --yes'],
  [`registry address ${registry}`],
  ['registry search notes'],
  ['registry install com.example/notes-mcp@1.2.0 --by-name NOTES_KEY --yes'],
  ['auth'],
  ['logout kit', 1],
  ['doctor --fix'],
  ['status'],
  ['reload', 1],
  ['paths'],
  ['completion bash'],
];

/** The top-level fields of each form of a command's JSON, if its description opens with one. */
const documentedShapes = (command: string) =>
  [...(COMMAND_JSON[command]?.match(/^`.+/)?.[0] ?? '').matchAll(/`\[?\{ (.+?) \}\]?`/g)].map(([, fields]) =>
    fields.replace(/: (\[.*\]|\{.*?\})/g, '').split(', '),
  );

test('every command runs, and prints the JSON that its help describes', async () => {
  const user = scratch();
  const { folder } = project(user, 'app');
  const needy = user.write(
    'needy.mjs',
    `if (!process.env.CRM_ID) throw new Error('CRM_ID is not set');\nawait import(${JSON.stringify(fixture().args[0])});`,
  );
  const mcp_servers = {
    kit: fixture(),
    everything: realServers(folder).everything,
    needy: { command: process.execPath, args: [needy] },
  };
  user.write(user.configFile, toml({ mcp_servers }) + trusting(folder));
  user.write('app/mcp.json', JSON.stringify({ mcpServers: { wiki: { command: 'wiki' } } }));
  const steps = tour((await startRegistry([notesEntry])).address);

  for (const [line, exitCode = 0] of steps) {
    const { code, stdout, stderr } = await patchbay(user, parse(line), { cwd: folder, env: { CRM_ID: 'one' } });
    expect([line, code, stderr.includes('unexpected error')], stdout + stderr).toEqual([line, exitCode, false]);
    expect(stdout + stderr, line).toMatch(/\w/);
    const shapes = documentedShapes(parse(line)[0]);
    if (shapes.length === 0 || exitCode === EXIT.failed) continue;
    const { json } = await patchbay(user, [...parse(line), '--json'], { cwd: folder });
    const printed = Object.keys([json].flat()[0]);
    expect(
      shapes.map((fields) => fields.filter((field) => !printed.includes(field))),
      line,
    ).toContainEqual([]);
  }
  const reached = [...(await Promise.all(steps.map(([line]) => reachedBy(parse(line))))), ...RUN_ELSEWHERE];
  expect(
    leaves(await createProgram())
      .map(pathOf)
      .filter((name) => !reached.includes(name)),
  ).toEqual([]);
}, 180_000);
