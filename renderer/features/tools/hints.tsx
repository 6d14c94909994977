import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolHints } from '../../../electron/core/contract/server-status.ts';
import { Badge } from '../../ui/badge.tsx';

const tones = { 'read-only': 'neutral', destructive: 'bad', writes: 'warning', 'open-world': 'neutral' } as const;

/** In Codex's order: read-only wins over every other hint. */
function claimsOf({ readOnlyHint, destructiveHint, openWorldHint }: ToolHints): (keyof typeof tones)[] {
  const reach = openWorldHint ? (['open-world'] as const) : [];
  if (readOnlyHint) return ['read-only', ...reach];
  if (destructiveHint) return ['destructive', ...reach];
  return readOnlyHint === false || destructiveHint === false ? ['writes', ...reach] : [...reach];
}

export function Hints({ hints }: { hints: ToolHints }): ReactNode {
  const stated = Object.entries(hints).flatMap(([hint, value]) => (value === undefined ? [] : `${hint} = ${value}`));
  return claimsOf(hints).map((claim) => (
    <Badge key={claim} tone={tones[claim]} title={t('tools.hint.claim', { hints: stated.join(', ') })}>
      {t(`tools.hint.${claim}`)}
    </Badge>
  ));
}
