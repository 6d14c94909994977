import type { ReactNode } from 'react';

export function AddButton(): ReactNode {
  return null;
}
