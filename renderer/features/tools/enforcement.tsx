import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolsOverview } from '../../../electron/core/contract/tools.ts';
import { useReply } from '../../store/reply.ts';
import { useEntryLocked } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import type { Tools } from './with-tools.tsx';

/** `askCost` is for a control that does not show the cost beside it. */
export function enforce(server: string, enabled: boolean, askCost = false): void {
  void edit('tools.enforceLimits', { server, enabled, askCost, ...inScope() });
}

function describeCost({ rows, overview: { cost, costIfEnforced } }: Tools, count: number): string {
  if (rows.every(({ configOnly }) => configOnly)) return t('limit.enforce.uncounted');
  const tokens = costIfEnforced.upFront - cost.upFront;
  return tokens > 0 ? t('limit.enforce.cost', { tokens, count }) : t('limit.enforce.free');
}

/** What saving the limit that is being typed would add to every thread. */
export function AddedCost({ server }: { server: string }): ReactNode {
  const reply = useReply('tools.overview', { server });
  if (!reply?.ok || reply.value.enforcement !== 'off') return null;
  const tokens = reply.value.costIfEnforced.upFront - reply.value.cost.upFront;
  return tokens > 0 && <small className="added-cost">{t('limit.adds', { tokens })}</small>;
}

/** It stands below the table, so that no row moves when it comes or goes. */
export function EnforcementNotice({ server, rows, overview }: Tools & { server: string }): ReactNode {
  const locked = useEntryLocked(server);
  const { enforcement, limitsBind, cost } = overview;
  const count = rows.filter(({ limit }) => limit !== null).length;
  if (count === 0 && enforcement === 'on') {
    return (
      <div className="tools-notice" role="note">
        <Info />
        <p>
          {t('limit.unused')} {cost.upFront > 0 && t('limit.unused.cost', cost)}
        </p>
        <Button disabled={locked} onClick={() => enforce(server, false)}>
          {t('limit.unused.remove')}
        </Button>
      </div>
    );
  }
  if (count === 0 || limitsBind) return null;
  return (
    <div className="tools-notice" role="note">
      <ToneMark tone="warning" />
      {enforcement === 'impossible' ? (
        <p>{t('limit.unbound.plugin')}</p>
      ) : (
        <>
          <p>
            {t('limit.unbound.count', { count })} {describeCost({ rows, overview }, count)}
          </p>
          <Button disabled={locked} onClick={() => enforce(server, true)}>
            {t('limit.enforce', { count })}
          </Button>
        </>
      )}
    </div>
  );
}

function withoutChoice({ enforcement, limitsBind }: ToolsOverview): string {
  if (enforcement === 'on') return t('limit.enforce.already');
  return t(limitsBind ? 'limit.enforce.needless' : 'limit.unbound.plugin');
}

type ChoiceProps = Tools & { checked: boolean; onChange(checked: boolean): void };

/** A dialog's offer to enforce the limits that it sets, or why there is nothing to choose. */
export function EnforcementChoice({ rows, overview, checked, onChange }: ChoiceProps): ReactNode {
  if (overview.enforcement !== 'off') return <p className="muted">{withoutChoice(overview)}</p>;
  return (
    <div className="enforcement-choice">
      <Checkbox checked={checked} onChange={({ target }) => onChange(target.checked)}>
        {t('limit.enforce.choice')}
      </Checkbox>
      <p className="muted">
        {t(overview.limitsBind ? 'limit.enforce.why-anyway' : 'limit.enforce.why')}{' '}
        {describeCost({ rows, overview }, rows.length)}
      </p>
    </div>
  );
}
