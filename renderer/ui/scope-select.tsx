import type { ReactNode } from 'react';
import { t } from '../../electron/core/contract/messages/index.ts';
import type { NamedScope } from '../store/scopes.ts';
import { Select } from './fields.tsx';

type Props = { label: string; scopes: readonly NamedScope[]; chosen: NamedScope; onChoose(scope: NamedScope): void };

export function ScopeSelect({ label, scopes, chosen, onChoose }: Props): ReactNode {
  return (
    <Select aria-label={label} value={chosen} onChange={({ target }) => onChoose(target.value as NamedScope)}>
      {scopes.map((scope) => (
        <option key={scope} value={scope}>
          {t(`scope.${scope}`)}
        </option>
      ))}
    </Select>
  );
}
