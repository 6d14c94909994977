import type { ReactNode } from 'react';
import './sentence.css';

/** Marks the `values` in a message, so that these give way where room is short, and the words around them stay. */
export function Sentence({ text, values }: { text: string; values: readonly string[] }): ReactNode {
  const [value] = values.filter((value) => value && text.includes(value)).sort((a, b) => b.length - a.length);
  if (value === undefined) return text;
  const start = text.indexOf(value);
  const others = values.toSpliced(values.indexOf(value), 1);
  return (
    <>
      <Sentence text={text.slice(0, start)} values={others} />
      <span className="sentence-value">{value}</span>
      <Sentence text={text.slice(start + value.length)} values={others} />
    </>
  );
}
