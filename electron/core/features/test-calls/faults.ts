import type { Problem } from '../../contract/problem.ts';
import type { Fields } from '../../mcp/peer.ts';
import { asCodexReads, resultQuirks } from '../../mcp/quirks.ts';
import { replyShapes } from '../../mcp/reply-shapes.ts';

/** The field for which Codex would reject a tool's result. Any one known field is enough for it. */
export function rejectedField(result: Fields): string | undefined {
  const { callResult } = replyShapes();
  const { data, error } = callResult.safeParse(asCodexReads(callResult, result, resultQuirks.get(result)));
  if (error) return error.issues[0]?.path.join('.');
  return 'structuredContent' in result || (data.content ?? data.isError ?? data._meta) != null ? undefined : 'content';
}

/** A failure during a tool call, told with what Codex would make of it. */
export function asCallFault(cause: Problem, isStdio: boolean): Problem {
  switch (cause.code) {
    case 'exited':
    case 'killed':
    case 'output-closed':
      return { ...cause, code: 'call-crashed', params: { ...cause.params, how: cause.code } };
    case 'request-timeout':
      return { ...cause, code: 'call-timeout' };
    case 'reply-invalid':
      return { ...cause, code: 'result-invalid' };
    case 'message-too-large':
      return isStdio ? { ...cause, code: 'reply-too-large' } : cause;
    default:
      return cause;
  }
}
