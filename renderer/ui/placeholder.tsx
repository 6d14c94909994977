import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from './spinner.tsx';
import './placeholder.css';

type Props = { icon: LucideIcon; title: string; children?: ReactNode };

/** Stands where there is nothing to list, and says why. */
export function Placeholder({ icon: Icon, title, children }: Props): ReactNode {
  return (
    <div className="placeholder">
      <Icon strokeWidth={1.5} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ label }: { label: string }): ReactNode {
  return (
    <div className="placeholder if-slow">
      <Spinner />
      <p>{label}</p>
    </div>
  );
}
