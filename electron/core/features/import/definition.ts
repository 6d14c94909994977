import { parseDefinition } from '../../config/command-line.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';

/** To a shell, a README's `<your key>` would be two redirections, and its `{{your key}}` two words. */
export function definitionOf(line: string): ReturnType<typeof parseDefinition> {
  const quoted = line.replace(
    /'[^']*'|"(?:\\.|[^"\\])*"|(<\$?\{?[A-Za-z][\w ./}-]*>|\{\{[\w -]+\}\})/g,
    (all, sample) => (sample ? `'${sample}'` : all),
  );
  try {
    return parseDefinition(quoted.replace(/<\$\{(\w+)\}>/g, '<$1>'));
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    return refuse('import-bad-substitution');
  }
}
