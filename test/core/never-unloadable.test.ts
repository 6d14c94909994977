import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.ts';
import { codex } from '../support/codex.ts';
import { plugin, project, toml, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';

const server = fc.constantFrom('files', 'files', 'web', 'local', 'tuned', 'kit', 'fresh');
const scope = fc.constantFrom(undefined, 'user', 'project', 'project', 'profile', 'effective');
const tool = fc.constantFrom('read', 'a.b');
const change = fc.constantFrom(
  { path: ['command'], text: 'other' },
  { path: ['url'], text: 'http://127.0.0.1:0/other' },
  { path: ['command'] },
  { path: ['url'] },
  { path: ['args'], text: '["x"]' },
  { path: ['env', 'PORT'], text: '8080' },
  { path: ['http_headers', 'X'], text: 'y' },
  { path: ['auth'], text: 'ema_auth' },
  { path: ['scopes'], text: '["read"]' },
  { path: ['oauth', 'client_secret'], text: 'hush-hush' },
  { path: ['oauth', 'client_id'], text: 'id' },
  { path: ['oauth', 'client_id'] },
  { path: ['http_headers_helper'], text: '/bin/headers' },
  { path: ['http_headers_helper_env_vars'], text: '["A"]' },
  { path: ['environment_id'], text: 'remote' },
  { path: ['tool_timeout_sec'], text: '-1' },
  { path: ['bearer_token'], text: 'x' },
  { path: ['required'], text: 'true' },
);
const settings = fc.constantFrom({ command: 'new' }, { url: 'http://127.0.0.1:0/new' }, { enabled: false });
const step = (command, input) => fc.record({ command: fc.constant(command), input: fc.record(input) });

const steps = fc.record({
  folder: fc.constantFrom('.', 'app', 'app', 'app/sub', 'site', 'new'),
  profile: fc.constantFrom(undefined, undefined, 'work'),
  step: fc.oneof(
    step('servers.switch', { server, enabled: fc.boolean(), scope }),
    step('tools.switch', { server, tool, enabled: fc.boolean(), scope }),
    step('tools.limit', { server, tool, limit: fc.constantFrom('', '50'), scope }),
    step('tools.approval', { server, tool, mode: fc.constantFrom('prompt', null), scope }),
    {
      arbitrary: step('settings.change', { server, changes: fc.array(change, { minLength: 1, maxLength: 2 }), scope }),
      weight: 4,
    },
    step('definitions.add', { name: server, settings, scope }),
    step('definitions.duplicate', { server, name: server, scope }),
    step('definitions.rename', { server, name: server }),
    step('definitions.move', { server, to: fc.constantFrom('user', 'project', 'profile') }),
    step('definitions.remove', { server, scope }),
    step('projects.trust', { trusted: fc.boolean() }),
    step('history.undo', { entry: fc.constantFrom(undefined, '1', '2', '3') }),
  ),
});

function build() {
  const user = scratch();
  const app = project(user, 'app', toml({ mcp_servers: { files: { args: ['app'] }, local: { command: 'local' } } }));
  user.write('app/sub/.codex/config.toml', toml({ mcp_servers: { local: { enabled: false } } }));
  const site = project(
    user,
    'site',
    toml({ mcp_servers: { web: { http_headers: { A: 'b' } }, fresh: { command: 'site' } } }),
  );
  project(user, 'new', toml({ mcp_servers: { files: { enabled: false } } }));
  const own = {
    mcp_servers: { files: { command: 'files' }, web: { url: 'http://127.0.0.1:0/web' } },
    plugins: { [plugin(user, 'kit', { kit: { command: 'kit' } })]: {} },
  };
  user.write(user.configFile, toml(own) + trusting(app.folder, join(app.folder, 'sub'), site.folder));
  user.write(
    '.codex/work.config.toml',
    toml({ mcp_servers: { web: { enabled: false }, tuned: { command: 'tuned' } } }),
  );
  return user;
}

async function expectLoadableEverywhere(user) {
  const views = ['.', 'app', 'app/sub', 'site', 'new'].flatMap((folder) => [[folder], [folder, '-p', 'work']]);
  for (const [folder, ...args] of views) {
    const { stderr } = await codex(user, [...args, 'mcp', 'get', 'no-such-server'], { cwd: join(user.home, folder) });
    expect(stderr, `${folder} ${args}\n${readFileSync(user.configFile)}`).toContain('No MCP server named');
  }
}

test('no sequence of accepted commands leaves Codex unloadable at home, in a project or with a profile', async () => {
  const accepted = new Set();
  const refused = new Set();
  const property = fc.asyncProperty(fc.array(steps, { minLength: 12, maxLength: 12 }), async (sequence) => {
    const user = build();
    for (const [index, { folder, profile, step }] of sequence.entries()) {
      const app = openApp(user, { project: join(user.home, folder), profile });
      const reply = await app.call(step.command, { ...step.input, confirmed: ['other-files', 'overlap', 'secret'] });
      if (!reply.ok) refused.add(reply.problem.code);
      else if (reply.value.entry) accepted.add(step.command);
      if (index % 4 === 3) await expectLoadableEverywhere(user);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: Number(process.env.PROPERTY_RUNS ?? 30), endOnFailure: true });
  expect(accepted.size).toBe(12);
  expect([...refused]).toEqual(
    expect.arrayContaining(['would-break-codex', 'would-break-project', 'would-break-profile']),
  );
  expect([...refused].filter((code) => ['internal-error', 'edit-failed'].includes(code))).toEqual([]);
}, 600_000);
