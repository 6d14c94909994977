import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startAppServer } from '../../electron/core/codex/app-server.ts';
import { runtimeStatuses } from '../../electron/core/codex/daemon.ts';
import { globalKeys, listKeys, serverKeys } from '../../electron/core/contract/keys.ts';
import { SINCE, supports } from '../../electron/core/contract/releases.ts';
import { commonBehaviours } from '../core/servers/behaviours.ts';
import { judgeBoth } from '../core/servers/both-judges.ts';
import { startHttpFixture } from '../fixtures/servers/http.js';
import { openApp, patchbay } from '../support/app.ts';
import { run } from '../support/codex.ts';
import { scratch } from '../support/scratch.ts';
import { fixture, fixtureToml, serversToml } from '../support/servers.ts';
import { olderReleases } from './releases.ts';

const nested = (path, value) => path.reduceRight((inner, key) => ({ [key]: inner }), value);
const remote = (settings) => ({ mcp_servers: { a: { url: 'http://127.0.0.1:9', ...settings } } });
const local = (settings) => ({ mcp_servers: { a: { command: 'a', ...settings } } });
/** No key takes this, so Codex loads a config that has it only if it ignores the key. */
const WRONG = [[1.5]];

describe.each(olderReleases)('Codex %s', (version, program) => {
  const env = { PATCHBAY_CODEX: program };
  const has = (since) => supports(version, since);

  async function loads(user, config?: object) {
    if (config) user.write(user.configFile, stringify(config));
    return (await run(user, program, ['mcp', 'get', ' '])).stderr.includes('No MCP server named');
  }

  test('reads the keys that the key table says it does', async () => {
    const user = scratch();
    const { tools } = serverKeys;
    const cases = [
      ...listKeys(serverKeys).map(({ only, path, since }) => [
        (only === 'stdio' ? local : remote)(nested(path, WRONG)),
        since,
      ]),
      ...listKeys(globalKeys).map(({ path, since }) => [nested(path, WRONG), since]),
      ...listKeys(tools.of.keys).map(({ path, since }) => [local(nested(['tools', 'a', ...path], WRONG)), since]),
    ];
    for (const [config, since] of cases) expect(await loads(user, config), stringify(config)).toBe(!has(since));
  });

  test.for([
    ['a value outside MCP', { sandbox_mode: 'banana' }],
    ['a top-level profile', { profile: 'work', profiles: { work: {} } }],
    ['the approval mode writes', local({ tools: { a: { approval_mode: 'writes' } } })],
    ['a table in env_vars', local({ env_vars: [{ name: 'A' }] })],
    ['enterprise sign-in', remote({ auth: 'ema_auth', enabled: false })],
    ['sign-ins switched off', { mcp_oauth_credentials_store: 'disabled' }],
  ])('gets the verdict that it gives itself on %s', async ([, config]) => {
    const user = scratch();
    const willStart = await loads(user, config);
    const { code, json } = await patchbay(user, ['check', '--json'], { env });
    expect(json).toMatchObject({ codexWillStart: willStart, confirmed: true, codexVersion: version });
    expect(json.problems.map((problem) => problem.code)).not.toContain('codex-disagrees');
    expect(code === 1).toBe(!willStart);
  });

  test('the doctor finds the line of a value that it rejects, and names the keys that it ignores', async () => {
    const user = scratch(`# Mine\nsandbox_mode = "banana"\n${fixtureToml('kit')}`);
    const app = openApp(user, { env });
    const [rejected] = (await app.ok('doctor.examine')).problems;
    expect(rejected).toMatchObject({ code: 'codex-rejects', place: { file: user.configFile, line: 2 } });
    await app.ok('doctor.fix', { fix: rejected.fixes[0].id });
    expect(await loads(user)).toBe(true);

    user.write(user.configFile, stringify(remote({ http_headers_helper: 'a', http_headers_helper_env_vars: ['A'] })));
    expect((await app.ok('doctor.examine')).problems.map(({ code }) => code)).toContain('key-too-new');
  });

  test('a file with a top-level profile can be edited if it loads', async () => {
    const user = scratch(`profile = "work"\n[profiles.work]\n${fixtureToml('kit')}`);
    const { code } = await patchbay(user, ['disable', 'kit'], { env });
    expect([code === 0, await loads(user)]).toEqual([!has(SINCE.profileFiles), !has(SINCE.profileFiles)]);
  });

  test('an edit is confirmed only if this release heeds it, and never makes it unloadable', async () => {
    const user = scratch(fixtureToml('kit'));
    const set = async (key, value) =>
      (await patchbay(user, ['set', 'kit', key, value, '--verify', '--json'], { env })).json;
    expect(await set('required', 'true')).toMatchObject({ outcome: 'applied', verified: true });
    expect(await set('startup_readiness', 'catalog')).toMatchObject(
      has(serverKeys.startup_readiness.since)
        ? { outcome: 'applied', verified: true }
        : { outcome: 'not-applied', verified: false },
    );
    await patchbay(user, ['approval', 'kit', 'echo', 'writes'], { env });
    expect(user.read().includes('writes')).toBe(has(serverKeys.default_tools_approval_mode.valuesSince.writes));
    expect(await loads(user)).toBe(true);
  });

  test('a check does without the keys and the discovery that it lacks', async () => {
    const web = await startHttpFixture();
    onTestFinished(web.close);
    const helped = { url: `${web.origin}/header/right`, http_headers_helper: `echo '{"x-key":"right"}'` };
    const app = openApp(scratch(serversToml({ helped, modern: fixture('modern'), plain: fixture() })), { env });
    const { servers, warnings } = await app.ok('servers.check');
    const isHelped = has(serverKeys.http_headers_helper.since);
    expect(servers.map(({ status }) => status)).toEqual([isHelped ? 'ready' : 'failed', 'failed', 'ready']);
    expect(warnings.map(({ code }) => code)).toEqual(isHelped ? [] : ['key-too-new']);
    const { timeoutSec } = await app.ok('test-calls.form', { server: 'plain', tool: 'echo' });
    expect(timeoutSec).toBe(has('0.141') ? 300 : 120);
  });

  test('asking for a server’s status starts none', async () => {
    const user = scratch(serversToml({ other: { command: 'touch', args: ['started'] } }));
    const rpc = await startAppServer({ program, codexHome: user.codexHome, folder: user.home, env: user.env });
    const answer = await runtimeStatuses(rpc, ['other']).catch(({ problem }) => problem.code);
    rpc.close();
    await rpc.closed;
    expect(answer).toEqual(has(SINCE.statusOfOneServer) ? new Map([['other', []]]) : 'status-too-new');
    expect(existsSync(join(user.home, 'started'))).toBe(false);
  });

  test('agrees with Patchbay on what servers commonly do', async () => {
    expect((await judgeBoth(commonBehaviours, { program, version })).disagreements).toEqual([]);
  });
});
