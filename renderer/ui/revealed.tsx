import type { ReactNode } from 'react';
import { REVEALED, reveal } from '../../electron/core/contract/invisible.ts';
import './revealed.css';

/** A server's text, with its invisible characters spelled out and marked. */
export function Revealed({ text }: { text: string }): ReactNode {
  return reveal(text)
    .split(REVEALED)
    .map((part, index) =>
      index % 2 === 0 ? (
        part
      ) : (
        // biome-ignore lint/suspicious/noArrayIndexKey: a part has no identity but its place.
        <mark key={index} className="revealed">
          {part}
        </mark>
      ),
    );
}
