import { homedir } from 'node:os';
import { isAbsolute, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { describeProblem } from '../../core/contract/describe.ts';
import { t } from '../../core/contract/messages/index.ts';
import type { Outcome } from '../../core/contract/outcome.ts';
import { problemOf } from '../../core/contract/problem.ts';
import { type Access, describeNetwork, opening, type Proposal, splitHosts } from '../../core/contract/sandbox.ts';
import { type Report, run, type Session } from '../action.ts';
import { misuse, onOrOff } from '../arguments.ts';
import { ask, hasTerminal } from '../ask.ts';
import { type Painted, paint, remark } from '../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, runEdit, type WritingOptions } from '../writing.ts';

type SandboxOptions = WritingOptions & {
  readonly read?: readonly string[];
  readonly write?: readonly string[];
  readonly network?: string;
};

/** A path means what it does in the shell. Only `.` stays as it is, and stands for whichever project Codex works in. */
function addPath(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path === '.' || path.startsWith('~') || isAbsolute(path) ? path : resolve(path)];
}

function withOptions(base: Access, { read = [], write = [], network }: SandboxOptions): Access {
  const isWord = network === 'on' || network === 'off';
  return {
    read: [...base.read, ...read],
    write: [...base.write.filter((path) => !read.some((one) => resolve(one) === resolve(path))), ...write],
    network: network === undefined ? base.network : isWord ? network : splitHosts(network),
  };
}

function accessText({ access, reason, needs }: Proposal): Painted[] {
  const named = (path: string): string =>
    isAbsolute(path) || path.startsWith('~') ? path : t('sandbox.cli.in-project', { path });
  const opensHome = access.read.some(
    (path) => path === '~' || (isAbsolute(path) && !relative(path, homedir()).startsWith('..')),
  );
  return [
    paint(t(opensHome ? 'sandbox.cli.files-open' : 'sandbox.cli.files')),
    ...access.write.map((path) => paint(t('sandbox.cli.writes', { path: named(path) }))),
    ...access.read.map((path) => paint(t('sandbox.cli.reads', { path: named(path) }))),
    ...needs.map((path) => paint(t('sandbox.cli.needs', { path }), 'dim')),
    paint(t('sandbox.cli.reaches', { network: describeNetwork(access) })),
    ...(reason === 'saved' ? [] : [paint(`  ${t(`sandbox.reason.${reason}`)}`, 'dim')]),
  ];
}

/** At a terminal, each thing that the sandbox denies is offered, and the server is tried again with it. */
async function save(session: Session, server: string, access: Access, options: SandboxOptions): Promise<Outcome> {
  try {
    return await editWith(options, session, (call, { scope: _, ...writing }) =>
      call('sandbox.on', { server, access, anyway: options.yes, ...writing }),
    );
  } catch (error) {
    const cause = problemOf(error);
    const wider = opening(access, cause);
    if (!wider || (await ask(t('sandbox.cli.ask', { denial: describeProblem(cause) }))) !== 'y') throw error;
    return save(session, server, wider, options);
  }
}

async function turnOn(session: Session, server: string, options: SandboxOptions): Promise<Report> {
  const proposal = await session.call('sandbox.propose', { server });
  const chosen = withOptions(proposal.access, options);
  if (hasTerminal() && !options.dryRun) remark(t('sandbox.trying', { server }), 'dim');
  const report = outcomeReport(await save(session, server, chosen, options));
  const { access } = options.dryRun ? { access: chosen } : await session.call('sandbox.propose', { server });
  const reason =
    options.network === undefined && String(access.network) === String(chosen.network) ? proposal.reason : 'saved';
  return {
    ...report,
    json: { ...Object(report.json), access, needs: proposal.needs },
    text: () => [...report.text(), ...accessText({ ...proposal, access, reason })],
  };
}

export function addSandbox(program: Command): void {
  addWritingCommand(program, 'sandbox <server>', t('sandbox.cli.about'))
    .addArgument(onOrOff())
    .option('--read <dir>', t('sandbox.cli.read'), addPath)
    .option('--write <dir>', t('sandbox.cli.write'), addPath)
    .option('--network <off|on|hosts>', t('sandbox.cli.network'))
    .action((server: string, state: string, options: SandboxOptions, command: Command) => {
      if ((options.scope ?? 'user') !== 'user') misuse(command, t('sandbox.cli.user-only'));
      if (state === 'on') return run(options, (session) => turnOn(session, server, options));
      if (options.read || options.write || options.network) misuse(command, t('sandbox.cli.off-takes-none'));
      return runEdit(options, (call, { scope: _, ...writing }) => call('sandbox.off', { server, ...writing }));
    });
}
