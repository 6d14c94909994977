import type { ReactNode } from 'react';
import './page.css';

/** A page that is about no single server. Its `h3` children head its sections. */
export function Page({ title, about, children }: { title: string; about: string; children: ReactNode }): ReactNode {
  return (
    <>
      <div className="titled-page-head">
        <h2>{title}</h2>
        <p className="muted">{about}</p>
      </div>
      <div className="titled-page page-scroll">{children}</div>
    </>
  );
}
