import { execFile } from 'node:child_process';
import { isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { isScript, looksLikePath } from '../../../config/path-words.ts';
import { startedSettings } from '../../../config/server.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { findProgram } from '../../../mcp/launch-problems.ts';
import { findOn, isPath } from '../../../system/programs.ts';
import { bareNodeProject, managedVersions, npxEntryOf, projectPython } from '../installations.ts';
import { commandOf } from '../launch-context.ts';
import { missingOperands } from '../paths.ts';
import { containerOptions, fetchesPackage, optionValue, programName } from '../runners.ts';
import { elsewhere, interpreterGone, missingPath } from './launch.ts';
import type { Failure } from './rule.ts';

/** Looks into what a known message says. It gives the problem with more facts, a likelier one, or none. */
type Inquiry = (failure: Failure, found: Problem) => Problem | undefined | Promise<Problem | undefined>;

const VERSION_WAIT_MS = 5000;
/** A path within npm's cache, from its root or drive on. */
const IN_NPX_CACHE = /(?<=^|[\s'"(]|file:\/\/)(?:\/|[a-z]:\\)(?:(?! \/)[^'"])*?[\\/]_npx[\\/][\da-f]{16}/gi;
/** An item in uv's or pipx's list of a package's programs. */
const LISTED_PROGRAM = /^- ([\w.-]+)$|^\s+([\w.-]+) - usage:|^Use `.* ([\w.-]+)` instead/;

function knowing(found: Problem, facts: Readonly<Record<string, string | undefined>>): Problem {
  const known = Object.entries(facts).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return { ...found, params: { ...found.params, ...Object.fromEntries(known) } };
}

function damagedCache(failure: Failure): Problem | undefined {
  const paths = fetchesPackage(failure) ? failure.said.flatMap((line) => line.match(IN_NPX_CACHE) ?? []) : [];
  const [folder] = paths.flatMap((path) => npxEntryOf(path) ?? []);
  return folder === undefined ? undefined : problem('npx-cache-damaged', { folder });
}

/** The Node that ran the server. Recent ones sign their crashes, and an older one is asked. */
async function nodeOf(failure: Failure): Promise<{ node: string; version: string } | undefined> {
  const launch = commandOf(failure);
  const node = programName(launch.command) === 'node' ? findProgram(launch) : findOn(launch.env.PATH, 'node');
  if (!node || containerOptions(failure) || failure.said.some((line) => line.startsWith('Traceback'))) return undefined;
  const versionIn = (text: string): string | undefined => /^(?:Node\.js )?v(\d+\.\d+\.\d+)$/m.exec(text)?.[1];
  // It is asked inside the server's wrappers, as it ran.
  const { command = node, args } = startedSettings({ ...failure, settings: { command: node, args: ['--version'] } });
  const options = { cwd: launch.cwd, env: launch.env, timeout: VERSION_WAIT_MS, signal: failure.signal };
  const version =
    versionIn(failure.said.join('\n')) ?? versionIn((await promisify(execFile)(command, args, options)).stdout);
  return version === undefined ? undefined : { node, version };
}

/** The program's newest real file, for a shim that leads to none. */
function behindShim(failure: Failure, found: Problem): Problem {
  return knowing(found, { path: managedVersions(failure, String(found.params.program))[0]?.path });
}

async function missingProgram(failure: Failure, program: string): Promise<Problem> {
  return (await elsewhere(failure, program)) ?? problem('program-not-found', { program });
}

export const INQUIRIES: Partial<Record<Problem['code'], Inquiry>> = {
  'version-not-chosen': behindShim,
  'npx-cache-damaged': damagedCache,
  'built-for-other-node': (failure, found) => damagedCache(failure) ?? found,
  'program-not-found': (failure, { params }) => missingProgram(failure, String(params.program)),
  'interpreter-not-found': (failure, { params }) => interpreterGone(failure, String(params.interpreter)),
  'windows-line-ends': ({ settings }, found) => knowing(found, { command: settings.command }),

  'package-name-invalid': (_, found) =>
    knowing(found, { wording: /^@[^/]+$/.test(String(found.params.name)) ? 'stray-at' : undefined }),

  async 'node-too-old'(failure, found) {
    const ran = await nodeOf(failure);
    const isEnough = (version: string): boolean => Number.parseInt(version, 10) >= Number(found.params.needs);
    if (!ran || isEnough(ran.version)) return undefined;
    const newer = managedVersions(failure, 'node').find(({ version }) => isEnough(version));
    return knowing(found, { ...ran, path: newer?.path });
  },

  'module-not-found'(failure, found) {
    const { name = '' } = found.params;
    if (!failure.said.some((line) => line.includes('No module named'))) {
      const folder = fetchesPackage(failure) || isAbsolute(String(name)) ? undefined : bareNodeProject(failure);
      return folder ? problem('dependencies-missing', { name, folder }) : (damagedCache(failure) ?? found);
    }
    const launch = commandOf(failure);
    const path = /^python|\.py$/.test(programName(launch.command)) ? projectPython(failure) : undefined;
    const isInUse = path !== undefined && findProgram(launch)?.startsWith(join(path, '..'));
    return path && !isInUse ? problem('venv-not-used', { name, path }) : found;
  },

  'program-not-in-package'({ said }, found) {
    const programs = new Set(said.flatMap((line) => LISTED_PROGRAM.exec(line)?.slice(1).filter(Boolean) ?? []));
    return knowing(found, { programs: [...programs].join(', ') });
  },

  'script-not-found'(failure, { params }) {
    const path = String(params.path);
    if (failure.said.some((line) => /Permission denied/.test(line))) return undefined;
    if (!isScript(path) && !isPath(path)) return missingProgram(failure, path);
    const folder = optionValue(failure, '--directory');
    return missingPath(failure, folder === undefined || isAbsolute(path) ? path : join(folder, path));
  },

  'path-not-found'(failure, { params }) {
    const missing = missingOperands(failure);
    const folder = optionValue(failure, '--directory');
    const path = params.path ?? missing.find((word) => word === folder) ?? missing.find(looksLikePath);
    return path === undefined ? undefined : missingPath(failure, String(path));
  },
};
