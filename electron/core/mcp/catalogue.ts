import type { ToolHints } from '../contract/server-status.ts';
import type { Fields } from './peer.ts';

export type Tool = Fields & {
  readonly name: string;
  readonly description?: string;
  readonly inputSchema: Fields;
  readonly annotations?: ToolHints;
};

/** What a server offered when it last started. */
export type Catalogue = {
  readonly tools: readonly Tool[];
  readonly instructions: string | null;
  readonly serverInfo: (Fields & { readonly name: string; readonly version: string }) | null;
  readonly capabilities: Fields;
};
