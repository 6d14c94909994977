import { basename, dirname, join } from 'node:path';
import type { Origin, OtherClient } from '../../contract/import.ts';
import type { Variables } from '../../system/environment.ts';
import { homeFolder } from '../../system/folders.ts';

export type ClientFile = Origin & { readonly client: OtherClient; readonly file: string };

const PROJECT_FILES: readonly (readonly [OtherClient, ...string[]])[] = [
  ['claude-code', '.mcp.json'],
  ['cursor', '.cursor', 'mcp.json'],
  ['vscode', '.vscode', 'mcp.json'],
  ['windsurf', '.devin', 'mcp_config.json'],
  ['gemini', '.gemini', 'settings.json'],
];
const CLAUDE_FROM_STORE = ['Packages', 'Claude_pzs8sxrjxfjjc', 'LocalCache', 'Roaming', 'Claude'];

export function userFiles(env: Variables, platform: NodeJS.Platform = process.platform): ClientFile[] {
  const home = homeFolder(env);
  const isWindows = platform === 'win32';
  const config = isWindows
    ? env.APPDATA || join(home, 'AppData', 'Roaming')
    : env.XDG_CONFIG_HOME || join(home, '.config');
  const apps = platform === 'darwin' ? join(home, 'Library', 'Application Support') : config;
  const claudeFolders = [
    join(apps, 'Claude'),
    ...(isWindows ? [join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), ...CLAUDE_FROM_STORE)] : []),
    ...(platform === 'linux' ? [join(apps, 'claude')] : []),
  ];
  const files: Record<OtherClient, string[]> = {
    'claude-code': [join(env.CLAUDE_CONFIG_DIR || home, '.claude.json')],
    'claude-desktop': claudeFolders.map((folder) => join(folder, 'claude_desktop_config.json')),
    cursor: [join(home, '.cursor', 'mcp.json')],
    vscode: [
      ...['Code', 'Code - Insiders'].map((edition) => join(apps, edition, 'User', 'mcp.json')),
      join(env.COPILOT_HOME || join(home, '.copilot'), 'mcp-config.json'),
    ],
    windsurf: [join(home, '.codeium', 'windsurf', 'mcp_config.json'), join(config, 'devin', 'mcp_config.json')],
    gemini: [join(env.GEMINI_CLI_HOME || home, '.gemini', 'settings.json')],
  };
  return Object.entries(files).flatMap(([client, own]) => own.map((file) => ({ client: client as OtherClient, file })));
}

/** The user's files, then those of a project. */
export function clientFiles(env: Variables, project: string | undefined): ClientFile[] {
  const own = userFiles(env);
  if (project === undefined) return own;
  const ofProject = PROJECT_FILES.map(([client, ...path]) => ({ client, file: join(project, ...path), project }));
  return [...own, ...ofProject.filter(({ file }) => !own.some((other) => other.file === file))];
}

/** Whose file it is, as far as its path tells. */
export function originOf(file: string, env: Variables): Origin {
  const folder = dirname(file);
  const project = basename(file) === '.mcp.json' ? folder : dirname(folder);
  return clientFiles(env, project).find((known) => known.file === file) ?? { file };
}
