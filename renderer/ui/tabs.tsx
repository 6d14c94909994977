import { type ReactNode, useId } from 'react';
import { rove } from './roving.ts';
import './tabs.css';

export type TabsProps<Id extends string> = {
  tabs: readonly { id: Id; label: string }[];
  chosen: Id;
  onChoose(id: Id): void;
  children: ReactNode;
};

export function Tabs<Id extends string>({ tabs, chosen, onChoose, children }: TabsProps<Id>): ReactNode {
  const panel = useId();
  return (
    <div className="tabs">
      <div role="tablist" onKeyDown={(event) => rove(event, 'row', '[role="tab"]')?.click()}>
        {tabs.map(({ id, label }) => (
          <button
            key={id}
            id={`${panel}-${id}`}
            type="button"
            role="tab"
            aria-selected={id === chosen}
            aria-controls={panel}
            tabIndex={id === chosen ? 0 : -1}
            onClick={() => onChoose(id)}
          >
            {label}
          </button>
        ))}
      </div>
      <div id={panel} role="tabpanel" aria-labelledby={`${panel}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
