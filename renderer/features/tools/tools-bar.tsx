import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import type { Cost, ToolsOverview } from '../../../electron/core/contract/tools.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { useEntryLocked } from '../../store/snapshot.ts';
import { search } from '../../store/view.ts';
import { edit, inScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import type { Selection } from './selection.ts';
import { setSeeding } from './with-tools.tsx';

const SplitDialog = lazyPart(() => import('./split-dialog.tsx'), 'SplitDialog');
const SuggestDialog = lazyPart(() => import('./suggest-dialog.tsx'), 'SuggestDialog');

type Props = { server: ServerSummary; overview: ToolsOverview; query: string; matches: number };

function summarise({ tools }: ServerSummary, cost: Cost): string {
  if (!tools) return t('tools.from-config');
  if (tools.outdated) return t('tools.summary.outdated', { total: tools.total, on: tools.on });
  if (cost.whenLoaded > 0) return t('tools.summary', { ...tools, ...cost });
  return cost.upFront > 0 ? t('tools.summary.up-front', { ...tools, ...cost }) : t('tools.summary.free', tools);
}

export function ToolsBar({ server, overview, query, matches }: Props): ReactNode {
  // The bulk actions take in every tool, so they are not offered beside a few.
  if (query !== '') {
    return (
      <div className="tools-bar">
        <span className="one-line muted">{t('tools.matching', { count: matches, query })}</span>
        <Button look="link" onClick={() => search('')}>
          {t('tools.show-all')}
        </Button>
      </div>
    );
  }
  return (
    <div className="tools-bar">
      <p title={t('tools.summary.hint')}>{summarise(server, overview.cost)}</p>
      {server.tools && <BulkActions server={server.name} outdated={server.tools.outdated} overview={overview} />}
    </div>
  );
}

export function SelectionBar({ server, selection }: { server: string; selection: Selection }): ReactNode {
  const locked = useEntryLocked(server);
  const tools = [...selection.names];
  return (
    <div className="tools-bar">
      <p>{t('tools.selected', { count: tools.length })}</p>
      <Button look="link" onClick={() => selection.chooseAll(false)}>
        {t('tools.select-none')}
      </Button>
      {[true, false].map((enabled) => (
        <Button
          key={String(enabled)}
          disabled={locked}
          onClick={() => edit('tools.switchSeveral', { server, tools, enabled, ...inScope() })}
        >
          {t(enabled ? 'tools.turn.on' : 'tools.turn.off')}
        </Button>
      ))}
    </div>
  );
}

type BulkProps = { server: string; outdated: boolean; overview: ToolsOverview };

/** An edit of all tools would miss those that an outdated list lacks. */
function BulkActions({ server, outdated, overview }: BulkProps): ReactNode {
  const locked = useEntryLocked(server);
  const turn = (on: 'all' | 'none' | 'read-only'): unknown =>
    on === 'read-only' && overview.guessedReaders
      ? openServerDialog(server, <SplitDialog server={server} />)
      : edit('tools.switchAll', { server, on, ...inScope() });
  return (
    <>
      <Button
        data-wide-only
        title={t('tools.turn.read-only')}
        disabled={locked || outdated}
        onClick={() => turn('read-only')}
      >
        {t('tools.read-only')}
      </Button>
      <Button disabled={locked || outdated} onClick={() => openServerDialog(server, <SuggestDialog server={server} />)}>
        {t('suggest.open')}
      </Button>
      <Menu label={t('tools.menu')} disabled={locked}>
        {(['all', 'none', 'read-only'] as const).map((on) => (
          <MenuItem key={on} disabled={outdated} label={t(`tools.turn.${on}`)} onChoose={() => turn(on)} />
        ))}
        <hr />
        {(['deny', 'allow'] as const).map((mode) => (
          <MenuItem
            key={mode}
            kind="radio"
            disabled={outdated}
            label={t(`tools.list.${mode}`)}
            hint={t(`tools.list.${mode}.hint`)}
            checked={overview.listMode === mode}
            onChoose={() => edit('tools.listMode', { server, mode, ...inScope() })}
          />
        ))}
        <hr />
        <MenuItem
          label={t('tools.seed')}
          hint={t('tools.seed.hint')}
          checked={overview.seedsLimits}
          onChoose={() => setSeeding(server, !overview.seedsLimits)}
        />
      </Menu>
    </>
  );
}
