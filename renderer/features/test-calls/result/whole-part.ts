import type { Part } from '../../../../electron/core/contract/commands/test-calls.ts';
import { ProblemError } from '../../../../electron/core/contract/problem.ts';
import { joinPieces } from '../../../../electron/core/contract/test-calls.ts';
import { client } from '../../../store/client.ts';

/** All of one part of a result. It comes in pieces, between which the window stays responsive. */
export function wholePart(run: string, part: Part, showSecrets?: boolean): Promise<string> {
  return joinPieces(async (page) => {
    const reply = await client.call('test-calls.piece', { run, part, page, bulk: true, showSecrets });
    if (!reply.ok) throw new ProblemError(reply.problem);
    return reply.value;
  });
}
