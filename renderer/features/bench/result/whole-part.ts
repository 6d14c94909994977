import { joinPieces } from '../../../../electron/core/contract/bench.ts';
import type { Part } from '../../../../electron/core/contract/commands/bench.ts';
import { ProblemError } from '../../../../electron/core/contract/problem.ts';
import { client } from '../../../store/client.ts';

/** All of one part of a result. It comes in pieces, between which the window stays responsive. */
export function wholePart(run: string, part: Part, showSecrets?: boolean): Promise<string> {
  return joinPieces(async (page) => {
    const reply = await client.call('bench.piece', { run, part, page, bulk: true, showSecrets });
    if (!reply.ok) throw new ProblemError(reply.problem);
    return reply.value;
  });
}
