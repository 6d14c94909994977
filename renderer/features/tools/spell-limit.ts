import { t } from '../../../electron/core/contract/messages/index.ts';
export function spellLimit(limit: number | null): string {
  return limit === null ? '' : t('tools.number', { value: limit });
}
