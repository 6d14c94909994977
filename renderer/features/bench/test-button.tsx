import type { ReactNode } from 'react';

export function TestButton(_props: { server: string; tool: string; disabled: boolean }): ReactNode {
  return null;
}
