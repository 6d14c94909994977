import type { ReactNode } from 'react';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { Sentence } from '../../ui/sentence.tsx';

/** A shorter value always fits, and may also be a part of one of the message's own words. */
const LONG_VALUE = 10;

export function Cause({ text, problem }: { text: string; problem: Problem }): ReactNode {
  const values = Object.values(problem.params)
    .map(String)
    .filter(({ length }) => length >= LONG_VALUE);
  return (
    <span
      className="server-state server-cause"
      title={text}
      data-ends-in-value={values.some((value) => text.endsWith(value))}
    >
      <Sentence text={text} values={values} />
    </span>
  );
}
