import type { Command } from 'commander';
import { t } from '../../core/contract/messages/index.ts';
import type { ListedServer } from '../../core/contract/reports.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { type Cell, type Painted, paint, table } from '../terminal.ts';

function row({ name, enabled, required, target }: ListedServer): Cell[] {
  if (!enabled) return [name, t('cli.off'), target].map((text) => ({ text, style: 'dim' }));
  return [{ text: name, style: 'bold' }, { text: t(required ? 'cli.on-required' : 'cli.on'), style: 'green' }, target];
}

function listText(servers: readonly ListedServer[]): Painted[] {
  if (servers.length === 0) return [paint(t('cli.no-servers'))];
  return table([t('cli.column.server'), t('cli.column.switch'), t('cli.column.target')], servers.map(row));
}

export function addList(program: Command): void {
  addCommand(program, 'list', t('cli.list'))
    .option('--show-secrets', t('cli.option.show-secrets'))
    .action((options: CommonOptions & { showSecrets?: boolean }) =>
      run(options, async ({ call }) => {
        const servers = await call('servers.list', { showSecrets: options.showSecrets });
        return { json: servers, text: () => listText(servers) };
      }),
    );
}
