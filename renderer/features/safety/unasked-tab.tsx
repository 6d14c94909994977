import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { type Audit, changesThings, describeEffect, unaskedIn } from '../../../electron/core/contract/safety.ts';
import { useLocked } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { Revealed } from '../../ui/revealed.tsx';
import { type Selection, useSelection } from '../tools/selection.ts';
import { showSafety, useSafetyView } from './audit.ts';

type Listed = ReturnType<typeof unaskedIn>[number];

const tones = { destroys: 'bad', changes: 'warning', unsaid: 'warning', reads: undefined } as const;

function keyOf({ server, name }: Listed): string {
  return JSON.stringify([server, name]);
}

export function UnaskedTab({ audit }: { audit: Audit }): ReactNode {
  const all = unaskedIn(audit);
  const servers = [...new Set(all.map(({ server }) => server))].sort();
  const only = useSafetyView(({ server }) => servers.find((name) => name === server));
  const tools = all.filter(({ server }) => server === (only ?? server));
  const selection = useSelection(tools.map(keyOf));
  if (all.length === 0) return <Placeholder icon={ShieldCheck} title={t('safety.all-ask')} />;
  return (
    <>
      <p>{t('safety.summary', { count: tools.length, changing: tools.filter(changesThings).length })}</p>
      <div className="unasked-bar">
        <Select
          aria-label={t('safety.filter')}
          value={only ?? ''}
          onChange={({ target }) => showSafety('unasked', target.value)}
        >
          <option value="">{t('safety.filter.all')}</option>
          {servers.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
        <Actions tools={tools} selection={selection} canAsk={audit.approvals !== 'skipped'} />
      </div>
      <table className="safety-table unasked-table">
        <thead>
          <tr>
            <td>
              <input
                type="checkbox"
                aria-label={t('tools.select-all')}
                checked={selection.names.size === tools.length}
                onChange={({ target }) => selection.chooseAll(target.checked)}
              />
            </td>
            <th>{t('safety.column.tool')}</th>
            <th title={t('safety.does.hint')}>{t('safety.column.does')}</th>
            <th>{t('safety.column.because')}</th>
          </tr>
        </thead>
        <tbody>
          {tools.map((tool) => (
            <Row key={keyOf(tool)} tool={tool} selection={selection} />
          ))}
        </tbody>
      </table>
    </>
  );
}

type ActionsProps = { tools: readonly Listed[]; selection: Selection; canAsk: boolean };

function Actions({ tools, selection, canAsk }: ActionsProps): ReactNode {
  const locked = useLocked();
  const changing = tools.filter(changesThings);
  const chosen = tools.filter((tool) => selection.names.has(keyOf(tool)));

  async function restrict(to: 'ask' | 'off'): Promise<void> {
    const named = chosen.map(({ server, name }) => ({ server, tool: name }));
    const reply = await edit('safety.restrict', { tools: named, to, ...inScope() });
    if (reply.ok) selection.chooseAll(false);
  }

  const disabled = locked || chosen.length === 0;
  return (
    <>
      <p aria-live="polite">
        {chosen.length > 0 && t('tools.selected', { count: chosen.length })}
        {chosen.length === 0 && changing.length > 0 && (
          <Button look="link" onClick={() => selection.chooseOnly(changing.map(keyOf))}>
            {t('safety.select-changing')}
          </Button>
        )}
      </p>
      {canAsk && (
        <Button disabled={disabled} onClick={() => restrict('ask')}>
          {t('approval.prompt')}
        </Button>
      )}
      <Button disabled={disabled} onClick={() => restrict('off')}>
        {t('safety.turn-off')}
      </Button>
    </>
  );
}

function Row({ tool, selection }: { tool: Listed; selection: Selection }): ReactNode {
  const { server, name, summary, does, because, isOutdated } = tool;
  return (
    <tr>
      <td>
        <input
          type="checkbox"
          aria-label={t('safety.select', { tool: name, server })}
          checked={selection.names.has(keyOf(tool))}
          onChange={({ target, nativeEvent }) =>
            selection.choose(keyOf(tool), target.checked, (nativeEvent as MouseEvent).shiftKey)
          }
        />
      </td>
      <th scope="row">
        <span className="muted">{server}</span>{' '}
        <code>
          <Revealed text={name} />
        </code>{' '}
        {isOutdated && <Badge>{t('safety.outdated')}</Badge>}
        <small className="one-line muted" title={summary}>
          {summary}
        </small>
      </th>
      <td data-tone={tones[does]}>{describeEffect(tool)}</td>
      <td className="muted">{t(`safety.because.${because}`)}</td>
    </tr>
  );
}
