import { ChevronRight } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { ServerContext } from '../../../electron/core/contract/commands/context.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { isEqual } from '../../store/identity.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision, useSnapshot } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';
import { Badge } from '../../ui/badge.tsx';
import { Switch } from '../../ui/switch.tsx';
import { CostBar, type Measure, tokensOf } from './cost-bar.tsx';

type Scale = { measure: Measure; duplicates: readonly string[] };

export const ServerBar = memo(function ServerBar(props: ServerContext & Scale & { most: number }): ReactNode {
  const { name, enabled, cost, measure, most, duplicates } = props;
  const [open, setOpen] = useState(false);
  const isBlocked = useSnapshot(({ servers }) => servers.some((one) => one.blockedBy !== null && one.name === name));
  return (
    <li aria-label={name}>
      <div className="context-row" data-off={!enabled}>
        <button type="button" aria-expanded={open} disabled={!cost} title={name} onClick={() => setOpen(!open)}>
          <ChevronRight />
          <strong className="one-line">{name}</strong>
          {duplicates.length > 0 && (
            <Badge tone="warning">{t('context.duplicates', { count: duplicates.length })}</Badge>
          )}
        </button>
        {cost ? <CostBar cost={cost} measure={measure} most={most} /> : <small>{t('context.not-counted')}</small>}
        <Switch
          label={name}
          checked={enabled}
          disabled={isBlocked}
          onSwitch={(on) => edit('servers.switch', { server: name, enabled: on, ...inScope() })}
        />
      </div>
      {open && <ToolBars server={name} serverOn={enabled} most={most} measure={measure} duplicates={duplicates} />}
    </li>
  );
}, isEqual);

function ToolBars(props: Scale & { server: string; serverOn: boolean; most: number }): ReactNode {
  const { server, serverOn, measure, duplicates } = props;
  const reply = useReply('context.tools', { server }, useConfigRevision(server));
  if (!reply?.ok) return reply && <p className="muted">{describeProblem(reply.problem)}</p>;
  const most = Math.max(props.most, ...reply.value.map(({ cost }) => tokensOf(cost, measure)));
  return (
    <ul aria-label={t('context.tools-of', { server })}>
      {reply.value.map(({ name, enabled, cost }) => (
        <li key={name} className="context-row" data-off={!enabled || !serverOn}>
          <span>
            <code className="one-line" title={reveal(name)}>
              {reveal(name)}
            </code>
            {duplicates.includes(name) && <Badge tone="warning">{t('context.duplicate')}</Badge>}
          </span>
          <CostBar cost={cost} measure={measure} most={most} />
          <Switch
            label={name}
            checked={enabled}
            disabled={false}
            onSwitch={(on) => edit('tools.switch', { server, tool: name, enabled: on, ...inScope() })}
          />
        </li>
      ))}
    </ul>
  );
}
