import { arch, release } from 'node:os';
import { version } from '../../../../package.json' with { type: 'json' };
import { dotenvValues } from '../../config/dotenv-file.ts';
import type { Server } from '../../config/server.ts';
import { dotenvText } from '../../config/variables.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { maskText } from '../../contract/mask.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { appendToLog, lastLines, logFile } from '../../system/log.ts';
import { maskCommandLine, maskKeys } from '../../system/mask-words.ts';
import { echoesOf, secretsOf } from '../../system/masking.ts';

type Options = {
  readonly workspace: Workspace;
  readonly dataFolder: string;
  readonly home: string;
};

const LOG_LINES = 200;

export function createSupport({ workspace, dataFolder, home }: Options): Feature<'support'> {
  const file = logFile(dataFolder);

  /** A fault's message may quote a config or a `.env`. */
  function masked(text: string): string {
    const { servers, view } = workspace.config();
    const passed = Object.fromEntries(dotenvValues(dotenvText(view.codexHome)));
    const secrets = [{}, ...servers.map(({ settings }) => settings)].flatMap((settings) => secretsOf(settings, passed));
    // A frame of a stack trace is all names, many of them generated.
    const maskLine = (line: string): string => (/^\s+at /.test(line) ? maskKeys(line) : maskCommandLine(line));
    return maskText(text, echoesOf(secrets)).replace(/.+/g, maskLine);
  }

  const handlers: Handlers<'support'> = {
    'support.logFault': ({ detail }) => appendToLog(file, `${version} ${masked(detail)}`),

    // It is for the maintainers, so it is in English.
    async 'support.diagnostics'() {
      const codex = await workspace.codexVersion();
      const { view, servers, standing, problems, warnings } = workspace.config();
      const { daemon, environment } = workspace.known();
      const { node, electron = 'none' } = process.versions;
      const count = (isCounted: (server: Server) => unknown): number => servers.filter(isCounted).length;
      const lines = [
        `Patchbay ${version}, Node ${node}, Electron ${electron}`,
        `System: ${process.platform} ${release()} ${arch()}`,
        `Codex: ${codex ?? 'not found'}, daemon: ${daemon}, environment: ${environment}`,
        `Config: ${standing}, in ${view.codexHome}, project: ${view.project !== undefined}, profile: ${view.profile !== undefined}`,
        `Servers: ${servers.length}, ${count(({ enabled }) => enabled)} on, ${count(({ shared }) => shared)} shared, ${count(({ instant }) => instant)} instant`,
        `Problems: ${[...problems, ...warnings].map(({ code }) => code).join(', ') || 'none'}`,
        `Log: ${file}`,
        // An earlier version, or one that did not know a key yet, may have written these.
        ...lastLines(file, LOG_LINES).map(maskKeys),
      ];
      return lines.join('\n').replaceAll(home, '~');
    },
  };
  return { handlers };
}
