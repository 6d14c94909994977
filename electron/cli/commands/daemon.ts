import type { Command } from 'commander';
import { describeRelease } from '../../core/contract/describe.ts';
import { t } from '../../core/contract/messages/index.ts';
import type { ThreadStatus } from '../../core/contract/reports.ts';
import { addCommand, type CommonOptions, type Report, run, type Session } from '../action.ts';
import { type Cell, paint, table } from '../terminal.ts';

function threadRow(server: string, { folder, status }: ThreadStatus): Cell[] {
  const style = status === 'connected' ? 'green' : status === 'failed' ? 'red' : undefined;
  return [server, { text: t(`runtime.${status}`), style }, folder];
}

async function statusReport(names: readonly string[], { call }: Session): Promise<Report> {
  const asked = names.length > 0 ? names : (await call('servers.list', {})).map(({ name }) => name);
  const servers = await Promise.all(
    asked.map(async (name) => ({ name, threads: await call('daemon.status', { server: name }) })),
  );
  const daemon = servers.every(({ threads }) => threads);
  const rows = servers.flatMap(({ name, threads }) => threads?.map((thread) => threadRow(name, thread)) ?? []);
  const head = [t('cli.column.server'), t('cli.column.status'), t('cli.column.thread')];
  return {
    json: { daemon, servers: servers.map(({ name, threads }) => ({ name, threads: threads ?? [] })) },
    text: () => (rows.length > 0 ? table(head, rows) : [paint(t(daemon ? 'cli.no-threads' : 'cli.no-daemon'))]),
  };
}

export function addDaemon(program: Command): void {
  addCommand(program, 'status [server...]', t('cli.status')).action((names: string[], options: CommonOptions) =>
    run(options, (session) => statusReport(names, session)),
  );

  addCommand(program, 'reload', t('cli.reload')).action((options: CommonOptions) =>
    run(options, async ({ call }) => {
      await call('daemon.reload', {});
      return { json: { reloaded: true }, text: () => [paint(t('cli.reloaded'))] };
    }),
  );

  addCommand(program, 'paths', t('cli.paths'))
    .option('--codex-home <dir>', t('cli.option.codex-home'))
    .option('--codex <program>', t('cli.option.codex'))
    .action((options: CommonOptions & { codexHome?: string; codex?: string }) =>
      run(options, async ({ call }) => {
        const { codexHome, codex: codexProgram } = options;
        if ((codexHome ?? codexProgram) !== undefined) await call('preferences.setPaths', { codexHome, codexProgram });
        const paths = await call('preferences.paths', {});
        const { inUse: path } = paths.codexProgram;
        const lines = [
          t('cli.codex-home', { path: paths.codexHome.inUse ?? '' }),
          path ? t('cli.codex-program', { path }) : t('cli.codex-missing'),
          ...(paths.codexVersion ? [describeRelease(paths.codexVersion)] : []),
          ...paths.otherVersions.map((copy) => t('release.other', copy)),
        ];
        return { json: paths, text: () => lines.map((text) => paint(text)) };
      }),
    );
}
