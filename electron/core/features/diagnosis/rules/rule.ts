import type { Server } from '../../../config/server.ts';
import type { CodexVariables } from '../../../config/variables.ts';
import type { Problem } from '../../../contract/problem.ts';
import type { Launch } from '../../../mcp/launch.ts';
import type { LaunchContext } from '../launch-context.ts';
import type { Output } from '../output.ts';

/** One start of a server, with all that was seen of it. */
export type Start = LaunchContext & Launch & Pick<Server, 'hasIgnoredHeaders'>;

export type Failure = Start &
  Output & {
    /** How the start ended. */
    readonly cause: Problem;
    /** The login shell's variables. Undefined if the check already used them, or if the shell did not answer. */
    loginShell(): Promise<CodexVariables | undefined>;
  };

type Finding = Problem | undefined | false;

/** Names one cause, and only on evidence of it. The first rule that finds one wins. */
export type Rule = {
  /** The rule is tried only after a start that ended with one of these codes. */
  readonly after: readonly Problem['code'][];
  find(failure: Failure): Finding | Promise<Finding>;
};
