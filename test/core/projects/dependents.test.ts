import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { startAppServer } from '../../support/codex.ts';
import { project, toml, trusting } from '../../support/layers.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';

const needing = (...tools: string[]) => `dependencies:\n  tools:\n${tools.map((tool) => `    - ${tool}\n`).join('')}`;
const wiki = needing('{ type: mcp, value: wiki, url: "http://127.0.0.1:0/wiki" }');

function writeSkills(user: Scratch) {
  function skill(
    folder: string,
    { head = `name: ${folder.replace(/\W/g, '')}\ndescription: d`, yaml = wiki, lead = '' } = {},
  ) {
    user.write(`${folder}/agents/openai.yaml`, yaml);
    return user.write(`${folder}/SKILL.md`, `${lead}---\n${head}\n---\nText\n`);
  }
  const own = (name: string, options = {}) => skill(`.agents/skills/${name}`, options);
  for (const name of ['a', 'a/inner', '.hidden/b', '.system/c', 'node_modules/d', '1/2/3/4/5/6', '1/2/3/4/5/6/7'])
    own(name);
  for (const root of ['.codex', 'site/.codex', 'site/.agents', 'site/sub/.agents', 'site/sub/below/.agents']) {
    skill(`${root}/skills/e`);
  }
  const linked = dirname(skill('elsewhere/linked'));
  symlinkSync(linked, join(user.home, '.agents/skills/link'));
  symlinkSync(linked, join(user.codexHome, 'skills/link'));
  symlinkSync(join(user.home, '.agents/skills'), join(user.home, '.agents/skills/loop'));
  symlinkSync(join(user.home, 'gone'), join(user.home, '.agents/skills/dead'));
  own('nameless', { head: 'description: d' });
  own('undescribed', { head: 'name: undescribed' });
  own('late-head', { lead: 'Text\n' });
  own('bom', { lead: '\uFEFF' });
  own('colon', { head: 'name: "two   words"\r\ndescription: Use when: asked\r' });
  own('long', { head: `name: ${'n'.repeat(65)}\ndescription: d` });
  for (const character of ['\0', '\x1b', '\x7f', '\uffff', '\r', '\x85', '\u2028', '\n', '\t']) {
    const code = character.charCodeAt(0);
    own(`plain-${code}`, { head: `description: a${character}b` });
    own(`quoted-${code}`, { head: `description: "a${character}b"` });
    own(`colon-${code}`, { head: `description: a: b${character}c` });
    own(`comment-${code}`, { yaml: `${wiki}# a${character}b\n` });
    own(`line-ends-${code}`, { yaml: wiki.replaceAll('\n', character) });
  }
  own('bad-yaml', { yaml: 'dependencies: [' });
  own('no-break-space', { yaml: `interface:\n  display_name:\u00a0"Wiki"\n${wiki}` });
  own('text-policy', { yaml: `policy: none\n${wiki}` });
  own('empty-sections', { yaml: `interface:\npolicy:\n${wiki}` });
  own('mixed', {
    yaml: needing(
      '{ type: MCP, value: " a  b " }',
      '{ type: mcp }',
      '{ type: mcp, value: 12, url: null }',
      '{ type: env_var, value: X }',
    ),
  });
  own('off-by-name', { head: 'name: unwanted\ndescription: d' });
  return {
    config: [
      { path: own('off-by-path'), enabled: false },
      { name: 'unwanted', enabled: false },
    ],
  };
}

function writeAgents(user: Scratch) {
  const good = { own: { command: 'x' } };
  const bad = { wiki: { enabled: false } };
  const agent = (file: string, name: string, mcp_servers: object, more = {}) =>
    user.write(file, toml({ name, description: 'd', developer_instructions: 'i', mcp_servers, ...more }));
  agent('.codex/agents/good.toml', 'good', good);
  agent('.codex/agents/unknown-key.toml', 'unknown-key', { own: { command: 'x', type: 'stdio' } });
  agent('.codex/agents/partial.toml', 'partial', bad);
  agent('.codex/agents/deep/nested.toml', 'nested', bad);
  agent('.codex/agents/nameless.toml', undefined, good);
  agent('.codex/agents/undescribed.toml', 'undescribed', good, { description: undefined });
  agent('.codex/agents/uninstructed.toml', 'uninstructed', good, { developer_instructions: undefined });
  agent('site/.codex/agents/local.toml', 'local', bad);
  user.write('.codex/roles/declared-bad.toml', toml({ mcp_servers: bad }));
  user.write('.codex/agents/declared.toml', toml({ mcp_servers: good }));
  return {
    'declared-bad': { description: 'd', config_file: 'roles/declared-bad.toml' },
    declared: { description: 'd', config_file: 'agents/declared.toml' },
  };
}

test.for([true, false])('agents and skills are those that Codex sees (project trusted: %s)', async (trusted) => {
  const user = scratch();
  const { folder } = project(user, 'site', '');
  const config = { mcp_servers: { wiki: { command: 'x' } }, skills: writeSkills(user), agents: writeAgents(user) };
  user.write(user.configFile, toml(config) + (trusted ? trusting(folder) : ''));
  const cwd = join(folder, 'sub');
  const codex = await startAppServer(user, { cwd });
  const { result } = await codex.request('skills/list', { cwds: [cwd] });
  await codex.close();
  const app = openApp(user, { project: cwd });
  const { agents, skills } = await app.ok('projects.dependents');

  const offered = result.data[0].skills.flatMap(({ name, enabled, dependencies }) => {
    const needs = dependencies?.tools.filter(({ type }) => /^mcp$/i.test(type)).map(({ value }) => value);
    return enabled && needs?.length ? `${name}: ${needs}` : [];
  });
  expect(offered.length).toBeGreaterThan(10);
  expect(skills.map(({ name, needs }) => `${name}: ${needs.map((need) => need.name)}`).sort()).toEqual(offered.sort());

  const dropped = codex.notifications.flatMap(
    ({ params }) => /^Ignoring malformed agent.*?([\w-]+)(?:\.toml|` must)/.exec(params.summary)?.[1] ?? [],
  );
  const names = (isDropped: boolean) => agents.filter(({ problem }) => !!problem === isDropped).map(({ name }) => name);
  expect(names(true).sort()).toEqual(dropped.sort());
  expect(names(false)).toEqual(['declared', 'good', 'unknown-key']);
});
