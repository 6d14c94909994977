import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolsOverview } from '../../../electron/core/contract/tools.ts';
import { useEntryLocked } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import type { Tools } from './with-tools.tsx';

export function enforce(server: string, enabled: boolean): void {
  void edit('tools.enforceLimits', { server, enabled, ...inScope() });
}

function describeCost({ rows, overview: { cost, costIfEnforced } }: Tools): string {
  if (rows.every(({ configOnly }) => configOnly)) return t('limit.enforce.uncounted');
  const [before, after] = [cost.upFront, costIfEnforced.upFront];
  return after > before ? t('limit.enforce.cost', { before, after }) : t('limit.enforce.free');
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
            {t('limit.unbound.count', { count })} {describeCost({ rows, overview })}
          </p>
          <Button disabled={locked} onClick={() => enforce(server, true)}>
            {t('limit.enforce')}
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
        {t(overview.limitsBind ? 'limit.enforce.why-anyway' : 'limit.enforce.why')} {describeCost({ rows, overview })}
      </p>
    </div>
  );
}
