import type { ComponentProps, ReactNode } from 'react';
import './fields.css';

export function TextField(props: ComponentProps<'input'>): ReactNode {
  return <input className="field" type="text" spellCheck={false} {...props} />;
}

export function TextArea(props: ComponentProps<'textarea'>): ReactNode {
  return <textarea className="field" spellCheck={false} {...props} />;
}

export function Select(props: ComponentProps<'select'>): ReactNode {
  return <select className="field" {...props} />;
}

export function Checkbox({ children, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...props} />
      <span>{children}</span>
    </label>
  );
}
