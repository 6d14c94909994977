import type { ReactNode } from 'react';

export function DoctorPage(): ReactNode {
  return null;
}
