import { readableText } from '../config/readable.ts';
import { diffLines } from '../config/toml/diff.ts';
import type { Revision } from '../config/writing/history.ts';
import type { FileDiff } from '../contract/outcome.ts';

export function diffOf(revisions: readonly Revision[], showSecrets = false): FileDiff[] {
  return revisions.map(({ file, before, after }) => ({
    file,
    lines: diffLines(readableText(before), readableText(after), { showSecrets }),
  }));
}
