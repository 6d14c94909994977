import { parseDefinition } from '../../config/command-line.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';

/** To a shell, a README's `<your key>` would be two redirections. */
export function definitionOf(line: string): ReturnType<typeof parseDefinition> {
  const asking = line.replace(/<([A-Za-z][\w -]*)>/g, (_, id: string) => `\${input:${id.replaceAll(' ', '-')}}`);
  try {
    return parseDefinition(asking);
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    return refuse('import-bad-substitution');
  }
}
