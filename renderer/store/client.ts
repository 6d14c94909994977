import type { Client } from '../../electron/core/contract/client.ts';

export const client = (window as unknown as { patchbay: Client }).patchbay;
