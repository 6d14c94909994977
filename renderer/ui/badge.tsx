import type { ReactNode } from 'react';
import type { Tone } from '../../electron/core/contract/describe.ts';
import './badge.css';

type Props = { tone?: Tone; title?: string; children: string };

export function Badge({ tone = 'neutral', title, children }: Props): ReactNode {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {children}
    </span>
  );
}
