import type { ReactNode } from 'react';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';

export function ChangesCard(_props: { server: ServerSummary }): ReactNode {
  return null;
}
