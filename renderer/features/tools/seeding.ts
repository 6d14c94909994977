import { create } from 'zustand';
import { edit } from '../../store/write.ts';

/** How often the option was changed. It is Patchbay's own setting, so no snapshot tells of it. */
export const useSeedings = create<number>(() => 0);

export async function setSeeding(server: string, enabled: boolean): Promise<void> {
  await edit('tools.seedLimits', { server, enabled });
  useSeedings.setState((count) => count + 1, true);
}
