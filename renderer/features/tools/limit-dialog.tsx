import type { ReactNode } from 'react';

export function LimitDialog(_props: { server: string; tool: string; proposed?: number }): ReactNode {
  return null;
}
