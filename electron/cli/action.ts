import { realpathSync } from 'node:fs';
import { constants } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { type App, createApp } from '../core/app.ts';
import type { Client } from '../core/contract/client.ts';
import type { CommandName, Input, Result } from '../core/contract/commands/index.ts';
import { maskText } from '../core/contract/mask.ts';
import { t } from '../core/contract/messages/index.ts';
import { ProblemError, problemOf, traceOf } from '../core/contract/problem.ts';
import { isProfileName } from '../core/contract/scopes.ts';
import { QUIT_SIGNALS } from '../core/host.ts';
import { problemJson, problemText } from './problems.ts';
import { type Painted, paint, print, printJson, remark } from './terminal.ts';

export const EXIT = { ok: 0, failed: 1, usage: 2, optionalFailed: 3 } as const;

/** The core, with problems thrown. */
export type Session = {
  call<N extends CommandName>(name: N, input: Input<N>): Promise<Result<N>>;
  readonly subscribe: Client['subscribe'];
};

/** What a command has to say, in both forms. */
export type Report = {
  readonly json: unknown;
  text(): Painted[];
  readonly exitCode?: number;
  /** It has shown the config's warnings, which include those about Patchbay's own files. */
  readonly hasWarned?: boolean;
};

export type CommonOptions = {
  readonly json?: boolean;
  readonly project?: string;
  readonly profile?: string;
  readonly verify?: boolean;
};

function existingFolder(path: string): string {
  try {
    return realpathSync(`${path}/`);
  } catch {
    throw new InvalidArgumentError(t('cli.no-folder'));
  }
}

function profileName(profile: string): string {
  if (isProfileName(profile)) return profile;
  throw new InvalidArgumentError(t('bad-profile', { profile }));
}

/** As help spells it. It only looks like a secret. */
const PAIR = 'KEY=VALUE';

/** A value that was refused may be a secret in the wrong place, and errors end up in logs. */
function withoutValues(error: string): string {
  const cut = error
    .replace(/ (argument|value) '.*' is invalid/s, ' $1 is invalid')
    .replace(/(unknown option '[^=]*)=.*'/, "$1'");
  return cut
    .split(PAIR)
    .map((part) => maskText(part))
    .join(PAIR);
}

/** Adds a command with the options that all of them take. */
export function addCommand(program: Command, usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .configureOutput({ outputError: (text, write) => write(paint(withoutValues(text))) })
    .option('--json', t('cli.option.json'))
    .option('--project <dir>', t('cli.option.project'), existingFolder)
    .option('--profile <name>', t('cli.option.profile'), profileName);
}

/** Runs one command on a core of its own, prints its report or its problem, and leaves no server behind. */
export async function run(options: CommonOptions, command: (session: Session) => Promise<Report>): Promise<void> {
  let opened: App | undefined;
  let interrupted = false;
  let hasWarned = false;
  for (const signal of QUIT_SIGNALS) {
    process.on(signal, async () => {
      interrupted = true;
      await opened?.dispose();
      process.exit(128 + constants.signals[signal]);
    });
  }
  async function fail(error: unknown): Promise<void> {
    const problem = problemOf(error);
    if (!(error instanceof ProblemError)) await opened?.call('support.logFault', { detail: traceOf(error) });
    if (options.json) printJson({ error: problemJson(problem) });
    remark(t('cli.error', { message: problemText(problem) }));
    process.exitCode = EXIT.failed;
  }
  // Node reports an unhandled rejection this way too.
  process.once('uncaughtException', async (error) => {
    interrupted = true;
    await fail(error);
    await opened?.dispose();
    process.exit();
  });
  try {
    const { project = process.cwd(), profile, verify } = options;
    const app = createApp({ env: process.env, project, profile, verify });
    opened = app;
    const report = await command({
      subscribe: app.subscribe,
      async call(name, input) {
        const reply = await app.call(name, input);
        if (!reply.ok) throw new ProblemError(reply.problem);
        return reply.value;
      },
    });
    if (interrupted) return;
    if (options.json) printJson(report.json);
    else print(report.text());
    process.exitCode = report.exitCode;
    hasWarned = report.hasWarned ?? false;
  } catch (error) {
    if (interrupted) return;
    await fail(error);
  } finally {
    // Saving a server's start, which may wait until now, can come upon a damaged file.
    await opened?.dispose();
    if (!hasWarned) for (const incident of opened?.incidents() ?? []) remark(problemText(incident), 'yellow');
  }
}
