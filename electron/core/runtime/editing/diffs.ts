import { dotenvValues, isDotenv } from '../../config/dotenv-file.ts';
import { readableText } from '../../config/readable.ts';
import { diffLines } from '../../config/toml/diff.ts';
import type { Revision } from '../../config/writing/history.ts';
import { MASK } from '../../contract/mask.ts';
import type { FileDiff } from '../../contract/outcome.ts';

/** Anything in `.env` may be a secret, so only the names of its variables are shown. */
function namesOnly(text: string): string {
  return [...dotenvValues(text).keys()].map((name) => `${name}=${MASK}\n`).join('');
}

export function diffOf(revisions: readonly Revision[], showSecrets = false): FileDiff[] {
  return revisions.map(({ file, before, after }) => {
    const [from, to] = [readableText(before), readableText(after)];
    if (showSecrets || !isDotenv(file)) return { file, lines: diffLines(from, to, { showSecrets }) };
    return { file, lines: diffLines(namesOnly(from), namesOnly(to), { showSecrets: true }) };
  });
}
