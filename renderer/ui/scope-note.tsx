import type { ReactNode } from 'react';
import { t } from '../../electron/core/contract/messages/index.ts';
import { useShownScope } from '../store/write.ts';

/** Where a switch will hold. For a dialog, which covers the header that says so. */
export function ScopeNote(): ReactNode {
  const scope = useShownScope();
  return scope && t('scope.holds', { audience: t(`audience.${scope}`) });
}
