import type { ReactNode } from 'react';

export function DependentsPage(): ReactNode {
  return null;
}
