import type { ReactNode } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../../store/reply.ts';
import { Button } from '../../../ui/button.tsx';
import { LimitDialog } from '../../tools/limit-dialog.tsx';
import { stepAside } from '../run.ts';

type Props = { server: string; tool: string; run: string; revision: unknown };

export function WeightBar({ server, tool, run, revision }: Props): ReactNode {
  const reply = useReply('test-calls.weigh', { run }, revision);
  if (!reply?.ok) return <div className="weight" />;
  const { tokens, limit, source, truncated, toolLimit, limitBinds, proposed } = reply.value;
  const fate = truncated ? 'cut' : tokens > limit ? 'allowed' : 'whole';
  return (
    <div className="weight" data-tone={truncated ? 'warning' : 'busy'}>
      <progress aria-label={t('test-calls.weight')} value={tokens} max={limit} />
      <Button look="link" onClick={() => stepAside(<LimitDialog server={server} tool={tool} proposed={proposed} />)}>
        {t('test-calls.weight.set')}
      </Button>
      <p>
        {t(`test-calls.weight.${source}`, { tokens, limit })}{' '}
        <strong data-fate={fate}>{t(`test-calls.weight.${fate}`)}</strong>{' '}
        {toolLimit !== null && !limitBinds && t('test-calls.weight.not-binding', { toolLimit })}
      </p>
    </div>
  );
}
