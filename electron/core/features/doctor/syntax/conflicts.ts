import { problem } from '../../../contract/problem.ts';
import { choice, type Flaw, type Splice } from '../finding.ts';
import { commentLines } from './lines.ts';

const CONFLICT = /<[^<>]*?=[^<>]*>/g;

/** Git's markers. The side that is not kept stays as comments. */
export function findConflicts(lines: readonly string[]): Flaw[] {
  // One character for each line, so that a match's indexes are line numbers.
  const marks = lines.map((line) => /^([<|=>])\1{6}(?:\s|$)/.exec(line)?.[1] ?? ' ').join('');
  return Array.from(marks.matchAll(CONFLICT), ({ 0: block, index: start }) => {
    const middle = start + block.indexOf('=');
    const upperEnd = start + block.search(/[|=]/);
    const last = start + block.length - 1;
    const markers = [...new Set([start, upperEnd, middle, last])].map((line) => ({
      start: line,
      end: line + 1,
      text: '',
    }));
    const common = upperEnd < middle ? [commentLines(lines, upperEnd + 1, middle)] : [];
    const without = (...sides: Splice[]): Splice[] => [...markers, ...common, ...sides];
    return {
      line: start,
      problem: problem('merge-conflict'),
      remedies: [
        choice(without(commentLines(lines, middle + 1, last)), 'remedy.keep-upper'),
        choice(without(commentLines(lines, start + 1, upperEnd)), 'remedy.keep-lower'),
        choice(without(), 'remedy.keep-both-sides'),
      ],
    };
  });
}
