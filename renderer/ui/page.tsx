import type { ReactNode } from 'react';
import { Tabs, type TabsProps } from './tabs.tsx';
import './page.css';

type Heading = { title: string; about: string; action?: ReactNode };

function Head({ title, about, action }: Heading): ReactNode {
  return (
    <div className="titled-page-head">
      <h2>{title}</h2>
      <p className="muted">{about}</p>
      {action}
    </div>
  );
}

/** A page that is about no single server. Its `h3` children head its sections. */
export function Page({ children, ...heading }: Heading & { children: ReactNode }): ReactNode {
  return (
    <>
      <Head {...heading} />
      <div className="titled-page page-scroll">{children}</div>
    </>
  );
}

/** The same with tabs. `children` are what the chosen one shows. */
export function TabbedPage<Id extends string>({ title, about, children, ...tabs }: Heading & TabsProps<Id>): ReactNode {
  return (
    <>
      <Head title={title} about={about} />
      <Tabs {...tabs}>
        <div key={tabs.chosen} className="titled-page page-scroll">
          {children}
        </div>
      </Tabs>
    </>
  );
}
