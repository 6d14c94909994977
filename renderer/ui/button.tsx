import type { ComponentProps, ReactNode } from 'react';
import './button.css';

type Props = ComponentProps<'button'> & { look?: 'plain' | 'primary' | 'link' | 'icon' };

export function Button({ look = 'plain', ...props }: Props): ReactNode {
  return <button type="button" className="button" data-look={look} {...props} />;
}
