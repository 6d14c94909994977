import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolRow, ToolsOverview } from '../../../electron/core/contract/tools.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { edit } from '../../store/write.ts';
import { Loading } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';

/** How often the option was changed. It is Patchbay's own setting, so no snapshot tells of it. */
const useSeedings = create<number>(() => 0);

export async function setSeeding(server: string, enabled: boolean): Promise<void> {
  await edit('tools.seedLimits', { server, enabled });
  useSeedings.setState((count) => count + 1, true);
}

export type Tools = { rows: readonly ToolRow[]; overview: ToolsOverview };

type Props = { server: string; measure?: boolean; children(tools: Tools): ReactNode };

/** Fetches a server's tools, keeps them current, and stands in for its children until they are there. */
export function WithTools({ server, measure, children }: Props): ReactNode {
  const revision = useConfigRevision(server);
  const seedings = useSeedings();
  const rows = useReply('tools.list', { server, measure }, revision);
  const overview = useReply(
    'tools.overview',
    { server },
    useMemo(() => [revision, seedings], [revision, seedings]),
  );
  if (!rows || !overview) return <Loading label={t('tools.loading')} />;
  if (!rows.ok) return <Refusal title={t('tools.failed')} problem={rows.problem} />;
  if (!overview.ok) return <Refusal title={t('tools.failed')} problem={overview.problem} />;
  return children({ rows: rows.value, overview: overview.value });
}
