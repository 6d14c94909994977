import { useEffect, useState } from 'react';
import type { CommandName, Input, Reply, Result } from '../../electron/core/contract/commands/index.ts';
import { client } from './client.ts';

/** Asks the core, and again when the input or `revision` changes. The last reply stays until the next is in. */
export function useReply<N extends CommandName>(name: N, input: Input<N>, revision?: unknown): Reply<Result<N>> | null {
  const [reply, setReply] = useState<Reply<Result<N>> | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the input counts by value, and a new revision means "ask again".
  useEffect(() => {
    let current = true;
    void client.call(name, input).then((next) => current && setReply(next));
    return () => {
      current = false;
    };
  }, [name, JSON.stringify(input), revision]);
  return reply;
}
