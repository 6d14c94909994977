import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MASK } from '../../electron/core/contract/mask.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import { Button } from './button.tsx';

type Props = { text: string; shown: boolean; onToggle(shown: boolean): void };

/** Offered only beside text in which the core has masked something. */
export function SecretsToggle({ text, shown, onToggle }: Props): ReactNode {
  // The text arrives a moment after the toggle, and the button must not lose the focus meanwhile.
  const [offered, setOffered] = useState(shown);
  if (!offered && text.includes(MASK)) setOffered(true);
  if (!offered) return null;
  return (
    <Button look="link" onClick={() => onToggle(!shown)}>
      {shown ? <EyeOff /> : <Eye />}
      {t(shown ? 'window.hide-secrets' : 'window.show-secrets')}
    </Button>
  );
}
