import type { Difference } from './commands/sets.ts';
import { reveal } from './invisible.ts';
import { t } from './messages/index.ts';

export function describeDifference({ server, tool, enabled }: Difference): string {
  const name = reveal(tool === null ? server : t('sets.tool-of', { tool, server }));
  return t(enabled ? 'sets.turns-on' : 'sets.turns-off', { name });
}
