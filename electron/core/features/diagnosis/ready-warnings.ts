import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { modelTools } from '../../codex/model/definitions.ts';
import type { Config } from '../../config/load.ts';
import { isRelative } from '../../config/path-words.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import { globalKeys } from '../../contract/keys.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Tool } from '../../mcp/catalogue.ts';
import { findProgram } from '../../mcp/launch-problems.ts';
import { findOn } from '../../system/programs.ts';
import { findLasting } from './installations.ts';
import { commandOf, environmentName, type LaunchContext } from './launch-context.ts';
import { interpreterOf, relativeProgram } from './paths.ts';

/** A server's last result with its current settings, which may have changed in ways that need no restart. */
export type CheckedServer = LaunchContext & {
  readonly server: Server;
  readonly config: Config;
  /** Null before its first start has ended. */
  readonly result: CheckResult | null;
  readonly tools: readonly Tool[];
  /** The `PATH` of the user's desktop Codex, if there is one and it would reach this server. */
  readonly desktopPath: string | undefined;
  /** The projects that Patchbay has been shown. */
  readonly knownFolders: readonly string[];
};

type Offered = ReturnType<typeof modelTools>[number];

/** A start time varies from run to run, and a server that only just misses the wait often makes it. */
const CLEAR_MISS_MS = 750;
const MOST_LISTED = 20;

const TOOL_FATES = {
  'tools-hidden': ({ fate }: Offered) => fate === 'hidden-bad-schema',
  'tools-app-only': ({ fate }: Offered) => fate === 'hidden-app-only',
  'tools-stripped': ({ lostDescriptions }: Offered) => lostDescriptions,
  // A hyphen turned into an underscore is harmless. A shortened or suffixed name is worth a warning.
  'tools-renamed': ({ name, modelName }: Offered) => modelName !== (name.replace(/\W/gu, '_') || '_'),
};

function toolWarnings({ server, tools, settings }: CheckedServer): Problem[] {
  const offered = modelTools(server.name, tools, settings).filter(({ name }) => isToolEnabled(settings, name));
  return Object.entries(TOOL_FATES).flatMap(([code, applies]) => {
    const lines = offered
      .filter(applies)
      .map(({ name, modelName }) => (code === 'tools-renamed' ? `${name} → ${modelName}` : name));
    const excerpt = [...lines.slice(0, MOST_LISTED), ...(lines.length > MOST_LISTED ? ['…'] : [])].join('\n');
    const found = warning(code as keyof typeof TOOL_FATES, { count: lines.length });
    return lines.length > 0 ? { ...found, evidence: { excerpt } } : [];
  });
}

function missedWait({ settings, config, result }: CheckedServer): Problem[] {
  const { timing, startupMs, problems = [] } = result ?? {};
  const waitMs = config.globals.mcp_optional_startup_grace_ms ?? globalKeys.mcp_optional_startup_grace_ms.default;
  const isExplained = problems.some(({ evidence }) => evidence?.timeline);
  if (!timing || isExplained || settings.required || waitMs === 0 || timing.aloneMs < waitMs + CLEAR_MISS_MS) return [];
  const missed = warning('misses-first-turn', { seconds: (startupMs ?? 0) / 1000, wait: waitMs / 1000 });
  return [{ ...missed, evidence: { timeline: timing.timeline } }];
}

/** A project's own server is meant for its folder. Any other is started in every folder. */
function oneFolderOnly(checked: CheckedServer): Problem[] {
  const { server, folder, settings } = checked;
  const { cwd = '.' } = settings;
  if (server.layer.kind === 'project' || server.plugin || !isRelative(cwd)) return [];
  const program = relativeProgram(checked);
  const isHere = program && existsSync(resolve(folder, cwd, program));
  const path = isHere ? program : !/^[./\\]+$/.test(cwd) && cwd;
  return path ? [warning('one-folder-only', { path, folder })] : [];
}

function offDesktopPath(checked: CheckedServer): Problem[] {
  const { desktopPath, settings } = checked;
  const file = desktopPath !== undefined && settings.command !== undefined && findProgram(commandOf(checked));
  if (!file) return [];
  return [settings.command, interpreterOf(file) ?? []]
    .flat()
    .filter((program) => !/[\\/]/.test(program) && !findOn(desktopPath, program))
    .slice(0, 1)
    .map((program) => {
      const where = environmentName(checked);
      return warning('not-on-desktop-path', {
        program,
        path: findLasting(checked.variables('PATH'), program) ?? '',
        where,
      });
    });
}

/** The warnings about a ready server that depend on more than how it starts. */
export function readyWarnings(checked: CheckedServer): Problem[] {
  return [offDesktopPath, oneFolderOnly, missedWait, toolWarnings].flatMap((rule) => rule(checked));
}
