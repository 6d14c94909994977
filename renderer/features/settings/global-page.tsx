import type { ReactNode } from 'react';

export function GlobalPage(): ReactNode {
  return null;
}
