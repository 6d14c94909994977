import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Card } from '../../ui/card.tsx';
import { Quote } from '../../ui/quote.tsx';
import { Consequence, MakeOptional } from './actions.tsx';
import type { CardProps } from './card-props.ts';
import { Findings } from './warnings.tsx';

export function SignInCard({ server, others }: CardProps): ReactNode {
  return (
    <Card tone="warning" title={t('state.needs-auth')}>
      <Consequence server={server} />
      <p>{t('window.sign-in')}</p>
      <Quote>{t('window.sign-in.command', { server: server.name })}</Quote>
      <MakeOptional server={server} />
      <Findings server={server} problems={others} />
    </Card>
  );
}
