import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'vitest';
import { createApp } from '../../../electron/core/app.ts';
import { startHttpFixture } from '../../fixtures/servers/http.js';
import { patchbay } from '../../support/app.ts';
import { codexBinary, startAppServer } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { plugin } from '../../support/layers.ts';
import { processesOf } from '../../support/processes.ts';
import { createScratch } from '../../support/scratch.ts';
import { fixture, fixtureToml, PATIENT, realServersToml, serversToml, stdioFixture } from '../../support/servers.ts';

const it = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
  async user({}, use) {
    const user = createScratch();
    await use(user);
    user.remove();
  },
});

/** Why the real Codex does not start, if it does not. */
async function codexError(user, env = {}) {
  const codex = await startAppServer(user, { env });
  const { error } = await codex.request('thread/start', { cwd: user.home });
  await codex.close();
  return error?.message;
}

describe.concurrent('diagnosis', () => {
  it('measures a start that timed out, and sets a timeout with which Codex starts', async ({ user, expect }) => {
    user.write(user.configFile, fixtureToml('slow', ['slow', 1500], { startup_timeout_ms: 500, required: true }));
    const checked = await patchbay(user, ['check']);
    expect(checked.stdout).toMatch(/Second launch and handshake: \d.\d s, no answer/);
    expect(checked.stdout).toContain('patchbay fix slow raise-timeout');
    const { code, json } = await patchbay(user, ['fix', 'slow', '--json']);
    expect({ code, ...json }).toMatchObject({ code: 0, fix: 'raise-timeout', check: { codexWillStart: true } });
    expect(user.read()).toMatch(/startup_timeout_sec = \d*[05]\n/);
    expect(await codexError(user)).toBeUndefined();
  });

  it('offers no timeout to a server that hangs', async ({ user, expect }) => {
    const config = serversToml({ a: { command: 'sleep', args: ['600'], startup_timeout_sec: 0.1 } });
    user.write(user.configFile, config);
    const { code, json } = await patchbay(user, ['fix', 'a', '--patience', '0.5', '--json']);
    expect({ code, ...json }).toMatchObject({ code: 1, problems: [{ code: 'hangs', fixes: [] }] });
    expect(user.read()).toBe(config);
  });

  it('stops a measurement with its process, and keeps one that ended until the next check', async ({
    user,
    expect,
  }) => {
    user.write(user.configFile, serversToml({ a: { command: 'sleep', args: ['600'], startup_timeout_sec: 0.1 } }));
    const app = createApp({ env: { ...user.env, PATCHBAY_CODEX: codexBinary } });
    const cause = async (command, input = {}) => (await app.call(command, { server: 'a', ...input })).value[0].code;
    const sleepers = () => processesOf(user).filter((process) => JSON.stringify(process).includes('sleep'));
    try {
      await app.call('servers.check', {});
      const stopped = cause('diagnosis.measure');
      await expect.poll(sleepers).toHaveLength(1);
      await app.call('diagnosis.stopMeasuring', { server: 'a' });
      expect([await stopped, sleepers()]).toEqual(['startup-timeout', []]);

      await cause('diagnosis.measure', { seconds: 0.2 });
      expect(await cause('diagnosis.problems')).toBe('hangs');
      await app.call('servers.check', {});
      expect(await cause('diagnosis.problems')).toBe('startup-timeout');
    } finally {
      await app.dispose();
    }
  });

  it('deletes one entry of npx’s cache, and nothing that only looks like one', async ({ user, expect }) => {
    user.write('.npm/_cacache/index', '');
    const files = ['.npm/_npx/0123456789abcdef', '.npm/_npx/fedcba9876543210', 'my work/_npx/0123456789abcdef'].map(
      (folder) => user.write(`${folder}/package.json`, '{}'),
    );
    const command = user.write('npx', `#!/bin/sh\necho "Error: Cannot find module '$MISSING.js'" >&2; exit 1`, 0o755);
    const blaming = (file) => ({ command, env: { MISSING: file } });
    user.write(user.configFile, serversToml({ a: blaming(files[0]), b: blaming(files[2]) }));
    const other = await patchbay(user, ['fix', 'b', '--json']);
    expect(other.json.problems).toMatchObject([{ code: 'module-not-found', fixes: [] }]);
    await patchbay(user, ['fix', 'a', '--dry-run']);
    expect(files.map(existsSync)).toEqual([true, true, true]);
    expect((await patchbay(user, ['fix', 'a'])).stdout).toContain(`Deleted ${dirname(files[0])}.`);
    expect(files.map(existsSync)).toEqual([false, true, true]);
  });

  it('changes nothing for a server that was slow only once', async ({ user, expect, onTestFinished }) => {
    const web = await startHttpFixture();
    onTestFinished(web.close);
    const config = PATIENT + serversToml({ a: { url: `${web.origin}/hang-once`, startup_timeout_sec: 9 } });
    user.write(user.configFile, config);
    expect(await patchbay(user, ['fix', 'a'])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('with a longer timeout'),
    });
    expect(user.read()).toBe(config);
  });

  it('warns of an optional server that misses Codex’s wait, until Codex is told to wait', async ({ user, expect }) => {
    const slow = fixture('slow', 2000);
    user.write(user.configFile, serversToml({ optional: slow, required: { ...slow, required: true } }));
    const { code, json } = await patchbay(user, ['check', '--json']);
    expect(code).toBe(0);
    expect(json.servers).toMatchObject([
      { problems: [{ code: 'misses-first-turn', severity: 'warning', timeline: [{ name: 'discover' }, {}, {}] }] },
      { problems: [] },
    ]);
    const fixed = await patchbay(user, ['fix', 'optional', 'wait-longer', '--json']);
    expect(fixed.json.check.servers[0].problems).toEqual([]);
    const [, waitMs] = /^mcp_optional_startup_grace_ms = (\d+000)\n/.exec(user.read());

    // Codex would wait for the required server before the turn, and the other would be ready by then.
    user.write(user.configFile, serversToml({ optional: slow }));
    const codex = await startDaemon(user);
    try {
      const thread = await codex.openThread({ config: { mcp_optional_startup_grace_ms: Number(waitMs) } });
      expect(JSON.stringify((await thread.turn()).requests[0])).toContain('mcp__optional');
    } finally {
      await codex.stop();
    }
  });

  it('prints the command that fixes a cause, which previews, applies and can be undone', async ({ user, expect }) => {
    const env = { CRM_TOKEN: 'hunter2' };
    const config = `# mine\n${fixtureToml('crm', ['needs', 'CRM_TOKEN'], { required: true, env: { KEY: 'hunter3' } })}`;
    user.write(user.configFile, config);
    const run = (...args) => patchbay(user, args, { env });
    const { stdout } = await run('check');
    expect(stdout).toContain('crm: Asks for CRM_TOKEN, which Codex does not pass on');
    expect(stdout).toMatch(/Exited with code 1 after .*\n {2}│ Error: CRM_TOKEN is not set\n/);
    expect(stdout).toContain('Pass CRM_TOKEN on: patchbay fix crm pass-variables');
    expect(stdout).toContain('patchbay set crm required false');

    const preview = await run('fix', 'crm', 'pass-variables', '--dry-run');
    expect(preview.stdout).toContain('+env_vars = [');
    expect(preview.stdout).not.toContain('hunter');
    expect(await run('fix', 'crm', 'other')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no fix “other”'),
    });
    expect(user.read()).toBe(config);

    expect(await run('fix', 'crm')).toMatchObject({ code: 0, stdout: expect.stringContaining('Codex will start') });
    expect(user.read().replace(/^env_vars = .*CRM_TOKEN.*\n/m, '')).toBe(config);
    await run('undo');
    expect(user.read()).toBe(config);
  });

  it('keeps secrets out of the report, however the server spelled them', async ({ user, expect }) => {
    const values = { ECHO_TOKEN: 'open/sesame+1 2', ECHO_PLACE: 'eu-west/customer 42', ECHO_PASSED: 'from-the/shell' };
    const { ECHO_PASSED, ...literal } = values;
    const settings = { ...fixture('echo', '--api-key', 'hunter2'), env: literal, env_vars: ['ECHO_PASSED'] };
    user.write(user.configFile, serversToml({ a: settings }));
    const { stdout } = await patchbay(user, ['report', 'a'], { env: { ECHO_PASSED } });
    for (const part of ['Codex 0.177.4', process.platform, '[mcp_servers.a]', 'Exited with code 1', 'stderr   Tried']) {
      expect(stdout).toContain(part);
    }
    // All that is left of an encoded value is what it shares with the text around it.
    const echoed = [...stdout.matchAll(/Tried ([^”\n]*)/g)].flatMap(([, line]) => line.split(' '));
    expect(echoed.length).toBeGreaterThanOrEqual(15);
    expect(echoed.filter((word) => !/^\w{0,6}••••••[\w=]{0,3}$/.test(word))).toEqual([]);
    expect(stdout).not.toMatch(/hunter2|sesame|customer/);
    const folder = join(user.env.PATCHBAY_HOME, 'servers');
    expect(
      readdirSync(folder)
        .map((file) => user.read(join(folder, file)))
        .join(),
    ).not.toMatch(/hunter2|sesame|b3Blbi9z/);
  });

  it('masks a short word in the report where it stands alone, and not inside longer ones', async ({ user, expect }) => {
    const script = user.write('a.sh', 'echo "denied $1 -p$1 in the latest metadata" >&2; exit 1');
    user.write(user.configFile, serversToml({ a: { command: 'sh', args: [script, 'test', 'data'] } }));
    expect((await patchbay(user, ['report', 'a'])).stdout).toContain('denied •••••• -•••••• in the latest metadata');
  });

  it('offers no edit of a plugin’s server, which Codex would ignore', async ({ user, expect }) => {
    user.write(user.configFile, `[plugins."${plugin(user, 'kit', { a: fixture('needs', 'CRM_TOKEN') })}"]\n`);
    const { json } = await patchbay(user, ['fix', 'a', '--json'], { env: { CRM_TOKEN: 'hunter2' } });
    expect(json.problems).toMatchObject([{ code: 'variable-not-passed', fixes: [] }]);
  });

  it.for(['window', 'terminal'])(
    'in the %s, tells only a user of the desktop Codex that its login shell is too slow or lacks the folder',
    async (place, { user, expect }) => {
      user.write('nvm/tool', `#!/usr/bin/env nvm-node\nimport(${JSON.stringify(stdioFixture)});\n`, 0o755);
      symlinkSync(process.execPath, join(user.home, 'nvm/nvm-node'));
      user.write('.profile', 'PATH="$HOME/nvm:$PATH"');
      user.write(user.configFile, PATIENT + serversToml({ a: { command: 'tool', required: true } }));
      const fromDock = { PATH: '/usr/bin:/bin' };
      const env = { ...user.env, PATCHBAY_CODEX: codexBinary, ...fromDock };
      const app = createApp(
        place === 'window' ? { env, desktop: {} } : { env: { ...env, PATH: `${user.home}/nvm:/bin` } },
      );
      try {
        expect((await app.call('servers.check', {})).value.servers).toMatchObject([{ status: 'ready', problems: [] }]);
        user.write('.local/share/applications/codex.desktop', '');
        const inTerminal = await patchbay(user, ['check', '--json'], { env: { PATH: `${user.home}/nvm:/bin` } });
        expect(inTerminal.json.servers).toMatchObject([{ status: 'ready', problems: [] }]);
        user.write('.profile', place === 'window' ? 'sleep 60; PATH="$HOME/nvm:$PATH"' : '');
        expect((await app.call('diagnosis.problems', { server: 'a' })).value).toMatchObject([
          { code: 'not-on-desktop-path', params: { where: place === 'window' ? 'shell' : 'process' } },
        ]);
        expect(await codexError(user, fromDock)).toContain('No such file');
        await app.call('diagnosis.fix', { server: 'a', fix: 'absolute-path' });
        expect(await codexError(user, fromDock)).toBeUndefined();
      } finally {
        await app.dispose();
      }
    },
  );

  it('launches a server once when discovery is off, as Codex does', async ({ user, expect }) => {
    const env = { CODEX_MCP_PROTOCOL_VERSION: 'old', FIXTURE_RECORD: join(user.home, 'record') };
    user.write(user.configFile, fixtureToml('a', ['exit', 'No'], { required: true, env }));
    await codexError(user);
    expect(user.read('record').match(/"launch"/g)).toHaveLength(1);
    await patchbay(user, ['check']);
    expect(user.read('record').match(/"launch"/g)).toHaveLength(2);
  });

  it('finds nothing in the six real servers, and asks no shell about them', async ({ user, expect }) => {
    user.write('.profile', 'touch "$HOME/asked"');
    user.write(user.configFile, PATIENT + realServersToml(user.home));
    const { json } = await patchbay(user, ['check', '--json']);
    expect(json.servers).toMatchObject(Array(6).fill({ status: 'ready', problems: [] }));
    expect(readdirSync(user.home)).not.toContain('asked');
  });
});
