import type { Command } from 'commander';
import { t } from '../../../core/contract/messages/index.ts';
import type { ListedServer } from '../../../core/contract/reports.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { problemText } from '../../problems.ts';
import { type Cell, type Painted, paint, remark, table } from '../../terminal.ts';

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

function listText(servers: readonly ListedServer[]): Painted[] {
  if (servers.length === 0) return [paint(t('cli.no-servers'))];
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
        return { hasWarned: true, json: servers, text: () => listText(servers) };
      }),
    );
}
