import { idOf, type Server } from '../../config/server.ts';
import type { Memory } from '../memory/memory.ts';
import type { Supervisor } from './supervisor.ts';

type Options = {
  readonly memory: Memory;
  /** None once the app is closing. */
  servers(): readonly Server[];
  supervisor(): Promise<Supervisor>;
  changes(): Promise<{ review(server: Server): Promise<unknown>; isNews(server: Server, offered: unknown): boolean }>;
  tools(): Promise<{ seedLimits(server: Server): Promise<void> }>;
  /** Whether `afterStart` is called for every start anyway. */
  readonly hearsOfStarts: boolean;
  onFault(error: unknown): Promise<void>;
};

export type FollowUp = {
  /** Compares a server's tools with the accepted ones, and gives new ones their limits. */
  afterStart(name: string): Promise<void>;
  /** Checks a server that has offered Codex something new. */
  checkIfChanged(name: string, offered: unknown): Promise<void>;
};

/** What is done about the tools that a server has offered. */
export function createFollowUp({
  memory,
  servers,
  supervisor,
  changes,
  tools,
  hearsOfStarts,
  onFault,
}: Options): FollowUp {
  const inView = (name: string): Server | undefined => servers().find((server) => server.name === name);

  async function afterStart(name: string): Promise<void> {
    if (!(await supervisor()).isReady(name)) return;
    const { review } = await changes();
    const server = inView(name);
    if (!server) return;
    // A full disk or a refused edit must not fail the check.
    await review(server).catch(onFault);
    if (memory(idOf(server)).preferences().seeded) await (await tools()).seedLimits(server).catch(onFault);
  }

  async function checkIfChanged(name: string, offered: unknown): Promise<void> {
    const { isNews } = await changes();
    const server = inView(name);
    if (!server?.wrappers?.launcher || memory(idOf(server)).preferences().manualStart || !isNews(server, offered))
      return;
    await (await supervisor()).check(name);
    if (!hearsOfStarts) await afterStart(name);
  }

  return { afterStart, checkIfChanged };
}
