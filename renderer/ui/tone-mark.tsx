import { Check, CircleDashed, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../../electron/core/contract/describe.ts';
import { Spinner } from './spinner.tsx';
import './tone-mark.css';

const marks: Record<Tone, ReactNode> = {
  good: <Check strokeWidth={3} />,
  warning: <TriangleAlert strokeWidth={2.5} />,
  bad: <X strokeWidth={3} />,
  busy: <Spinner />,
  neutral: <CircleDashed strokeWidth={2.5} />,
};

/** A shape for each tone, so that none is told by its colour alone. */
export function ToneMark({ tone }: { tone: Tone }): ReactNode {
  return (
    <span className="tone-mark" data-tone={tone}>
      {marks[tone]}
    </span>
  );
}
