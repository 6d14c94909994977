import { memo, type ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolHints } from '../../../electron/core/contract/server-status.ts';
import type { ToolRow } from '../../../electron/core/contract/tools.ts';
import { isEqual } from '../../store/identity.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Badge } from '../../ui/badge.tsx';
import { Switch } from '../../ui/switch.tsx';
import { LimitField } from './limit-field.tsx';

type Props = { server: string; catalogued: boolean; tool: ToolRow };

export const Tool = memo(function Tool({ server, catalogued, tool }: Props): ReactNode {
  const { name, configOnly } = tool;
  const locked = useLocked();
  const summary = configOnly ? t(catalogued ? 'window.tools.not-offered' : 'window.tools.not-seen') : tool.summary;
  return (
    <>
      <div className="tool-text">
        <div className="tool-name">
          <code className="one-line" title={name}>
            {name}
          </code>
          {configOnly ? <Badge>{t('window.badge.config-only')}</Badge> : <HintBadge hints={tool.hints} />}
        </div>
        <p className="one-line" title={summary}>
          {summary}
        </p>
      </div>
      <LimitField
        label={t('window.limit', { tool: name })}
        limit={tool.limit}
        disabled={locked}
        onSave={(limit) => run('tool.limit', { server, tool: name, limit })}
      />
      <Switch
        label={name}
        checked={tool.enabled}
        disabled={locked}
        onSwitch={(enabled) => run('tool.switch', { server, tool: name, enabled })}
      />
    </>
  );
}, isEqual);

/** In Codex's order: read-only wins over destructive. */
function HintBadge({ hints }: { hints: ToolHints }): ReactNode {
  const title = t('window.badge.hint');
  if (hints.readOnlyHint) return <Badge title={title}>{t('window.badge.read-only')}</Badge>;
  if (hints.destructiveHint)
    return (
      <Badge tone="bad" title={title}>
        {t('window.badge.destructive')}
      </Badge>
    );
  if (hints.readOnlyHint === false)
    return (
      <Badge tone="warning" title={title}>
        {t('window.badge.writes')}
      </Badge>
    );
  return null;
}
