import type { ReactNode } from 'react';
import { keyboardScroller } from '../../ui/scroller.ts';
import './panes.css';

type Props = { side: ReactNode; foot: ReactNode; children: ReactNode };

/** A large dialog's body: what to choose from, the chosen thing, and the buttons. */
export function Panes({ side, foot, children }: Props): ReactNode {
  return (
    <div className="panes">
      <div className="panes-side">{side}</div>
      <div className="panes-main" ref={keyboardScroller}>
        {children}
      </div>
      <div className="panes-foot">{foot}</div>
    </div>
  );
}
