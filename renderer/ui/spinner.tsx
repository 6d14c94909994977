import type { ReactNode } from 'react';
import './spinner.css';

export function Spinner(): ReactNode {
  return <span className="spinner" />;
}
