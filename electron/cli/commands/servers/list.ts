import type { Command } from 'commander';
import type { LastFailure } from '../../../core/contract/commands/doctor.ts';
import { describeAge, describePlacedProblem, describeProblem } from '../../../core/contract/describe.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { Problem } from '../../../core/contract/problem.ts';
import type { ListedServer } from '../../../core/contract/reports.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { nextCommand } from '../../next-command.ts';
import { problemText } from '../../problems.ts';
import { type Cell, type Painted, paint, remark, table } from '../../terminal.ts';

const MOST_TROUBLES = 10;

function switchOf({ ignored, disabled_reason, enabled, required }: ListedServer): string {
  if (ignored) return t('cli.ignored-switch');
  if (disabled_reason) return t('cli.blocked-switch');
  return t(enabled ? (required ? 'cli.on-required' : 'cli.on') : 'cli.off');
}

function row(server: ListedServer): Cell[] {
  const { name, enabled, plugin, layer, target } = server;
  const from = plugin ? t('cli.plugin', { plugin }) : t(`layer.${layer.kind}`);
  if (!enabled) return [name, switchOf(server), from, target].map((text) => ({ text, style: 'dim' }));
  return [{ text: name, style: 'bold' }, { text: switchOf(server), style: 'green' }, from, target];
}

/** What `doctor` would tell, a line each. */
function troubles(findings: readonly Problem[], failures: readonly LastFailure[], options: CommonOptions): string[] {
  const lines = [
    ...failures.map(({ name: server, at, problems }) =>
      t('cli.doctor.last-failure', {
        server,
        age: describeAge(at),
        cause: problems.slice(0, 1).map(describeProblem).join(),
      }),
    ),
    ...findings.map(describePlacedProblem),
  ];
  if (lines.length === 0) return [];
  const more = lines.length > MOST_TROUBLES ? [t('cli.doctor.more', { count: lines.length - MOST_TROUBLES })] : [];
  return [...lines.slice(0, MOST_TROUBLES), ...more, t('cli.doctor.see', { command: nextCommand(options, 'doctor') })];
}

function listText(servers: readonly ListedServer[], findings: readonly Problem[]): Painted[] {
  const hasIgnored = findings.some(({ code }) => code === 'ignored-table' || code === 'quoted-header');
  if (servers.length === 0) return hasIgnored ? [] : [paint(t('cli.no-servers'))];
  const head = [t('cli.column.server'), t('cli.column.switch'), t('cli.column.layer'), t('cli.column.target')];
  const notes = [
    ...(servers.some(({ disabled_reason }) => disabled_reason) ? [t('cli.blocked-note')] : []),
    ...(servers.some(({ ignored }) => ignored) ? [t('cli.ignored-note')] : []),
  ];
  return [...table(head, servers.map(row)), ...notes.map((note) => paint(`\n${note}`, 'yellow'))];
}

export function addList(program: Command): void {
  addCommand(program, 'list', t('cli.list'))
    .option('--show-secrets', t('cli.option.show-secrets'))
    .option('--ignored', t('cli.option.ignored'))
    .action((options: CommonOptions & { showSecrets?: boolean; ignored?: boolean }) =>
      run(options, async ({ call }) => {
        const servers = await call('servers.list', {
          showSecrets: options.showSecrets,
          withIgnored: options.ignored || !options.json,
        });
        for (const warning of await call('settings.warnings', {})) remark(problemText(warning), 'yellow');
        const [findings, failures] = await Promise.all([call('doctor.glance', {}), call('doctor.failures', {})]);
        // The table has its own note on the servers of an untrusted project.
        const untold = findings.filter(
          ({ code }) => code !== 'project-file-ignored' || !servers.some(({ ignored }) => ignored),
        );
        for (const line of troubles(untold, failures, options)) remark(line, 'yellow');
        return { hasWarned: true, json: servers, text: () => listText(servers, findings) };
      }),
    );
}
