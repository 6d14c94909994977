import { useEffect, useState } from 'react';
import type { Problem } from '../../../../electron/core/contract/problem.ts';
import type { RegistryPage } from '../../../../electron/core/contract/registry.ts';
import { client } from '../../../store/client.ts';

/** The registry is slow, so it is asked only once the typing pauses. */
const PAUSE_MS = 300;

type Request = { readonly query: string; readonly cursor?: string; readonly refresh?: boolean; readonly typed?: true };
type Answer = { readonly to?: Request; readonly pages: readonly RegistryPage[]; readonly problem?: Problem };

export type Search = {
  readonly query: string;
  readonly pages: readonly RegistryPage[];
  readonly loading: boolean;
  readonly problem?: Problem;
  type(query: string): void;
  more(cursor: string): void;
  /** Repeats the request that failed. */
  retry(): void;
  /** Starts again from the first page. With `refresh`, past the cache. */
  restart(refresh: boolean): void;
  cancel(): void;
};

function cancel(): void {
  void client.call('import.registry.cancel', {});
}

export function useSearch(): Search {
  const [request, setRequest] = useState<Request>({ query: '' });
  const [{ to, pages, problem }, setAnswer] = useState<Answer>({ pages: [] });

  useEffect(() => {
    let isCurrent = true;
    const { typed, ...input } = request;
    async function ask(): Promise<void> {
      const reply = await client.call('import.registry.search', input);
      if (!isCurrent) return;
      setAnswer((earlier) => {
        const kept = input.cursor ? earlier.pages : [];
        return reply.ok
          ? { to: request, pages: [...kept, reply.value] }
          : { to: request, pages: kept, problem: reply.problem };
      });
    }
    const timer = setTimeout(ask, typed ? PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      cancel();
    };
  }, [request]);

  const { query, cursor, refresh } = request;
  return {
    query,
    pages,
    loading: to !== request,
    problem: to === request ? problem : undefined,
    type: (text) => setRequest({ query: text, typed: true }),
    more: (next) => setRequest({ query, cursor: next, refresh }),
    retry: () => setRequest({ query, cursor, refresh }),
    restart: (fresh) => setRequest({ query, refresh: fresh }),
    cancel,
  };
}
