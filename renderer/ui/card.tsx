import { type ReactNode, useId } from 'react';
import type { Tone } from '../../electron/core/contract/describe.ts';
import './card.css';

type Props = { tone: Tone; title: string; children: ReactNode };

export function Card({ tone, title, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="card" data-tone={tone} aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}
