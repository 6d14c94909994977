import type { Command } from 'commander';
import { reveal } from '../../core/contract/invisible.ts';
import { t } from '../../core/contract/messages/index.ts';
import {
  type Audit,
  changesThings,
  describeEffect,
  describeOpened,
  describeUnasked,
  faultsOf,
  isWorrying,
  type ServerAudit,
  unaskedIn,
  unlistedIn,
} from '../../core/contract/safety.ts';
import { describeFiles, describeNetwork, type Reach } from '../../core/contract/sandbox.ts';
import { someNames } from '../../core/contract/some-names.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { problemJson, problemText } from '../problems.ts';
import { type Cell, type Painted, paint, table } from '../terminal.ts';

type Reaching = ServerAudit & { readonly reach: Reach };

function marked(text: string, isWorth: boolean): Cell {
  return { text, style: isWorth ? 'yellow' : undefined };
}

function serverRow({ name, enabled, tools, package: found, reportedVersion, reach }: Reaching): Cell[] {
  return [
    enabled ? name : { text: `${name} (${t('cli.off')})`, style: 'dim' },
    marked(describeUnasked(tools).join(', '), enabled && isWorrying(tools)),
    marked(describeFiles(reach), enabled && reach.files === 'all'),
    describeNetwork(reach),
    found
      ? marked(found.pinned ?? t('safety.unpinned'), enabled && !found.pinned)
      : { text: reportedVersion ? t('safety.reported', { version: reportedVersion }) : '', style: 'dim' },
  ];
}

function unaskedText(audit: Audit): Painted[] {
  const tools = unaskedIn(audit);
  if (tools.length === 0) return [paint(t('safety.all-ask'), 'bold')];
  const rows = tools.map((tool): Cell[] => [
    tool.isOutdated ? t('safety.unasked.outdated', { text: tool.server }) : tool.server,
    reveal(tool.name),
    marked(describeEffect(tool), changesThings(tool)),
    t(`safety.because.${tool.because}`),
  ]);
  return [
    paint(t('safety.summary', { count: tools.length, changing: tools.filter(changesThings).length }), 'bold'),
    ...table(
      (['server', 'tool', 'does', 'because'] as const).map((column) => t(`safety.column.${column}`)),
      rows,
    ),
    ...(audit.approvals === 'skipped' ? [] : [paint(`\n${t('safety.cli.how')}`)]),
  ];
}

function reachText({ name, reach }: Reaching): Painted[] {
  const about = (cause: string): string => t('notification.cause', { server: name, cause });
  return [
    ...describeOpened(reach).map((line) => paint(about(line))),
    ...faultsOf(reach).map((fault) => paint(about(problemText(fault)), 'yellow')),
  ];
}

function auditText(audit: Audit, servers: readonly Reaching[]): Painted[] {
  const { approvals } = audit;
  const details = servers.flatMap(reachText);
  if (servers.length === 0) return [paint(t('safety.no-servers'))];
  const unlisted = unlistedIn(audit);
  const notes = [
    ...(approvals === 'user' ? [] : [t(`safety.approvals.${approvals}`)]),
    ...(unlisted.length > 0
      ? [`${t('safety.unlisted', { servers: someNames(unlisted) })} ${t('safety.cli.check')}`]
      : []),
  ];
  const head = (['server', 'unasked', 'files', 'network', 'version'] as const).map((column) =>
    t(`safety.column.${column}`),
  );
  return [
    ...table(head, servers.map(serverRow)),
    ...(details.length > 0 ? [paint(''), ...details] : []),
    ...notes.map((note) => paint(`\n${note}`, 'yellow')),
    paint(''),
    ...unaskedText(audit),
  ];
}

function serverJson({ reach: { server: _, obstacle, warnings, ...limits }, ...server }: Reaching): object {
  return {
    ...server,
    reach: { ...limits, obstacle: obstacle && problemJson(obstacle), warnings: warnings.map(problemJson) },
  };
}

export function addAudit(program: Command): void {
  addCommand(program, 'audit', t('safety.cli.audit')).action((options: CommonOptions) =>
    run(options, async ({ call }) => {
      const [audit, reaches] = await Promise.all([call('safety.audit', {}), call('sandbox.reach', {})]);
      const servers = audit.servers.flatMap((server) =>
        reaches.filter((reach) => reach.server === server.name).map((reach) => ({ ...server, reach })),
      );
      return { json: { ...audit, servers: servers.map(serverJson) }, text: () => auditText(audit, servers) };
    }),
  );
}
