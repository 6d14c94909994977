import type { ReactNode } from 'react';
import { keyboardScroller } from './scroller.ts';
import './quote.css';

/** Text from a file or a process, shown as it is. */
export function Quote({ children }: { children: ReactNode }): ReactNode {
  return (
    <pre className="quote" ref={keyboardScroller}>
      {children}
    </pre>
  );
}
