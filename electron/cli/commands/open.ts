import type { Command } from 'commander';
import { linkTo } from '../../core/contract/link.ts';
import { t } from '../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, EXIT, run } from '../action.ts';
import { remark } from '../terminal.ts';

export function addOpen(program: Command): void {
  addCommand(program, 'open [server]', t('cli.open')).action((server: string | undefined, options: CommonOptions) =>
    run(options, async () => {
      // The window has a project and a profile of its own, so only it can tell whether the name is known.
      const link = linkTo(server);
      const failure = await (await import('../launch.ts')).launchApp(link);
      if (!failure) return { json: { opened: link }, text: () => [] };
      const message = t(`cli.open.${failure.code}`);
      remark([t('cli.error', { message }), failure.stderr].join('\n').trim());
      const error = { code: `open-${failure.code}`, message, severity: 'error', stderr: failure.stderr };
      return { json: { error }, text: () => [], exitCode: EXIT.failed };
    }),
  );
}
