import type { ReactNode } from 'react';

export function DoctorCount(): ReactNode {
  return null;
}
