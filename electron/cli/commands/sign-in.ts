import { type Command, InvalidArgumentError } from 'commander';
import { describeProblem } from '../../core/contract/describe.ts';
import { t } from '../../core/contract/messages/index.ts';
import { problemOf } from '../../core/contract/problem.ts';
import {
  describeSignIn,
  describeSignInDelivery,
  type SignInChange,
  type SignInStatus,
} from '../../core/contract/sign-in.ts';
import { addCommand, type CommonOptions, type Report, run, type Session } from '../action.ts';
import { problemJson } from '../problems.ts';
import { paint, print, remark, table } from '../terminal.ts';

type LoginOptions = CommonOptions & { scopes?: string[]; browser: boolean; useFile?: boolean; timeout?: number };

function seconds(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError(t('cli.bad-login-timeout'));
}

function statusJson(name: string, status: SignInStatus): object {
  return { name, ...status, ...('problem' in status && { problem: problemJson(status.problem) }) };
}

function reportOf(server: string, done: 'sign-in' | 'sign-out', { status, delivery }: SignInChange): Report {
  const lines = [t(`sign-in.done.${done}`, { server }), describeSignIn(status).details.join(' · ')];
  return {
    json: { ...statusJson(server, status), delivery },
    text: () => [
      ...lines.filter(Boolean).map((line) => paint(line)),
      paint(describeSignInDelivery({ done, delivery }), 'dim'),
    ],
  };
}

function warn(error: unknown): void {
  remark(describeProblem(problemOf(error)), 'yellow');
}

async function showCallback({ call }: Session, server: string, always: boolean): Promise<void> {
  const callback = await call('sign-in.callback', { server, always });
  if (!callback) return;
  remark(
    [t('sign-in.register'), callback.address, ...(callback.hasFixedPort ? [] : [t('sign-in.any-port')])].join('\n'),
  );
}

async function begin(session: Session, server: string, { scopes, useFile, timeout }: LoginOptions): Promise<string> {
  await showCallback(session, server, false);
  try {
    return (await session.call('sign-in.begin', { server, scopes, useFile, timeoutSec: timeout })).link;
  } catch (error) {
    const { code, params } = problemOf(error);
    if (params.canUseFile) remark(t('cli.sign-in.use-file'));
    if (code === 'sign-in-no-registration') await showCallback(session, server, true);
    throw error;
  }
}

async function login(session: Session, server: string, options: LoginOptions): Promise<SignInChange> {
  const { call } = session;
  const link = await begin(session, server, options);
  remark(t('cli.sign-in.open'));
  print([paint(link)], options.json ? process.stderr : process.stdout);
  if (options.browser) {
    await call('sign-in.openBrowser', { server }).catch(warn);
    return call('sign-in.wait', { server });
  }
  remark(t('cli.sign-in.paste'));
  const lines = (await import('node:readline')).createInterface({ input: process.stdin });
  lines.on('line', (address) => address.trim() && call('sign-in.paste', { server, address }).catch(warn));
  return call('sign-in.wait', { server }).finally(() => lines.close());
}

async function listSignIns({ call }: Session, named: string[], moves = false): Promise<Report> {
  const remote = (await call('servers.list', {})).filter(({ transport }) => transport.type === 'streamable_http');
  const rows: { name: string; status: SignInStatus }[] = [];
  for (const server of named.length > 0 ? named : remote.map(({ name }) => name)) {
    let status = await call('sign-in.status', { server, thorough: named.length > 0 });
    if (moves && 'store' in status && status.store === 'file') {
      ({ status } = await call('sign-in.moveToKeychain', { server }));
      remark(t('sign-in.done.move', { server }));
    }
    rows.push({ name: server, status });
  }
  return {
    json: rows.map(({ name, status }) => statusJson(name, status)),
    text() {
      if (rows.length === 0) return [paint(t('cli.sign-in.none'))];
      const cells = rows.map(({ name, status }) => {
        const { text, details } = describeSignIn(status);
        return [name, [text, ...details].join(' · ')];
      });
      const canMove = rows.some(({ status }) => 'canMove' in status && status.canMove);
      return [
        ...table([t('cli.sign-in.server'), t('cli.sign-in.state')], cells),
        ...(canMove ? [paint(t('cli.sign-in.can-move'), 'yellow')] : []),
      ];
    },
  };
}

export function addSignIn(program: Command): void {
  addCommand(program, 'login <server>', t('cli.login'))
    .option('--scopes <a,b>', t('cli.option.scopes'), (text) => text.split(/[\s,]+/).filter(Boolean))
    .option('--no-browser', t('cli.option.no-browser'))
    .option('--use-file', t('cli.option.use-file'))
    .option('--timeout <seconds>', t('cli.option.login-timeout'), seconds)
    .action((server: string, options: LoginOptions) =>
      run(options, async (session) => reportOf(server, 'sign-in', await login(session, server, options))),
    );

  addCommand(program, 'logout <server>', t('cli.logout')).action((server: string, options: CommonOptions) =>
    run(options, async ({ call }) => reportOf(server, 'sign-out', await call('sign-in.signOut', { server }))),
  );

  addCommand(program, 'auth [servers...]', t('cli.auth'))
    .option('--move-to-keychain', t('cli.option.move-to-keychain'))
    .action((servers: string[], options: CommonOptions & { moveToKeychain?: boolean }) =>
      run(options, (session) => listSignIns(session, servers, options.moveToKeychain)),
    );
}
