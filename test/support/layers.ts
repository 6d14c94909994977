import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import type { Scratch } from './scratch.ts';

export const toml = (table: object) => `${stringify(table)}\n`;

export const trusting = (...folders: string[]) =>
  toml({ projects: Object.fromEntries(folders.map((folder) => [folder, { trust_level: 'trusted' }])) });

export function git(folder: string, ...args: string[]) {
  execFileSync('git', ['-C', folder, '-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
    stdio: 'ignore',
  });
}

/** A git checkout in the user's home, with a project config if one is given. */
export function project(user: Scratch, name: string, config?: string) {
  user.write(`${name}/.git/HEAD`, 'ref: refs/heads/main\n');
  const file = join(user.home, name, '.codex/config.toml');
  if (config !== undefined) user.write(file, config);
  return { folder: join(user.home, name), file };
}

/** A linked worktree of a checkout, laid out as git does. */
export function worktree(user: Scratch, of: string, name: string) {
  const gitFolder = join(user.home, of, '.git/worktrees', name);
  user.write(join(gitFolder, 'gitdir'), `${user.write(`${name}/.git`, `gitdir: ${gitFolder}\n`)}\n`);
  user.write(join(gitFolder, 'commondir'), '../..\n');
  user.write(join(gitFolder, 'HEAD'), 'ref: refs/heads/other\n');
  return join(user.home, name);
}

/** Installs a plugin, which is off until the config names it. Returns its id. */
export function plugin(user: Scratch, name: string, mcpServers: object, { version = '1.0.0', format = 'file' } = {}) {
  const write = (file: string, content: object) =>
    user.write(join(user.codexHome, 'plugins/cache/market', name, version, file), JSON.stringify(content));
  const schema = (kind: string) => ({ $schema: `https://agent-plugins.org/schemas/1.0.0/${kind}.schema.json` });
  const files = {
    file: { '.codex-plugin/plugin.json': { name }, '.mcp.json': { mcpServers } },
    bare: { '.claude-plugin/plugin.json': { name }, '.mcp.json': mcpServers },
    inline: { '.codex-plugin/plugin.json': { name, mcpServers } },
    pointed: { '.codex-plugin/plugin.json': { name, mcpServers: './conf/mcp.json' }, 'conf/mcp.json': { mcpServers } },
    agent: { 'plugin.json': { ...schema('plugin'), name }, 'mcp.json': { ...schema('mcp'), mcpServers } },
  };
  for (const [file, content] of Object.entries(files[format])) write(file, content);
  return `${name}@market`;
}
