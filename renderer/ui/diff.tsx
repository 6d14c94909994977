import type { ReactNode } from 'react';
import type { FileDiff } from '../../electron/core/contract/outcome.ts';
import './diff.css';

export function Diff({ diff: { file, lines } }: { diff: FileDiff }): ReactNode {
  return (
    <figure className="diff">
      <figcaption>
        <code>{file}</code>
      </figcaption>
      <pre>
        {lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place.
          <span key={index} data-sign={line[0]}>
            {line}
          </span>
        ))}
      </pre>
    </figure>
  );
}
