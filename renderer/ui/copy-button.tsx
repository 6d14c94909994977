import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../electron/core/contract/messages/index.ts';
import { problemOf } from '../../electron/core/contract/problem.ts';
import { report } from '../store/status.ts';
import { Button } from './button.tsx';

const CONFIRM_MS = 1500;

export function CopyButton({ text }: { text(): string | Promise<string> }): ReactNode {
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(await text());
    setCopied(true);
    setTimeout(setCopied, CONFIRM_MS, false);
  }

  return (
    <Button look="link" onClick={() => copy().catch((error) => report({ type: 'refused', problem: problemOf(error) }))}>
      {isCopied ? <Check /> : <Copy />}
      {t(isCopied ? 'test-calls.copied' : 'test-calls.copy')}
    </Button>
  );
}
