import type { ReactNode } from 'react';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';

export function ResourcesTab(_props: { server: ServerSummary }): ReactNode {
  return null;
}
