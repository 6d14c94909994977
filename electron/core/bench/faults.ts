import * as z from 'zod/mini';
import type { Problem } from '../contract/problem.ts';
import type { Fields } from '../servers/peer.ts';

const text = z.nullish(z.string());
const annotations = z.nullish(
  z.object({ audience: z.nullish(z.array(z.enum(['user', 'assistant']))), priority: z.nullish(z.number()) }),
);
const resource = z.union([
  z.object({ uri: z.string(), text: z.string(), mimeType: text }),
  z.object({ uri: z.string(), blob: z.string(), mimeType: text }),
]);
const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string(), annotations }),
  z.object({ type: z.enum(['image', 'audio']), data: z.string(), mimeType: z.string(), annotations }),
  z.object({ type: z.literal('resource'), resource, annotations }),
  z.object({
    type: z.literal('resource_link'),
    uri: z.string(),
    name: z.string(),
    size: z.nullish(z.int()),
    annotations,
  }),
]);
const callResult = z.object({
  content: z.nullish(z.array(block)),
  isError: z.nullish(z.boolean()),
  _meta: z.nullish(z.looseObject({})),
});

/** The field for which Codex would reject a tool's result. Any one known field is enough for it. */
export function rejectedField(result: Fields): string | undefined {
  const { data, error } = callResult.safeParse(result);
  if (error) return error.issues[0]?.path.join('.');
  return 'structuredContent' in result || Object.values(data).some((value) => value !== null) ? undefined : 'content';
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
