import { MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../../electron/core/contract/snapshot.ts';
import type { Prompt } from '../../../../electron/core/contract/test-calls.ts';
import { useReply } from '../../../store/reply.ts';
import { type Offer, OfferList, textFields } from './offer-list.tsx';

function offerOf(server: string, { name, description, arguments: asked }: Prompt): Offer {
  return {
    label: name,
    detail: asked.map((one) => one.name).join(', '),
    takesArguments: asked.length > 0,
    subject: {
      server,
      kind: 'prompt',
      name,
      title: t('test-calls.open.prompt', { name }),
      description,
      schema: textFields(asked),
      order: (args) => ({ kind: 'prompt', name, args }),
    },
  };
}

export function PromptsTab({ server }: { server: ServerSummary }): ReactNode {
  const [refreshes, setRefreshes] = useState(0);
  return (
    <OfferList
      server={server}
      reply={useReply('test-calls.prompts', { server: server.name }, `${server.state} ${refreshes}`)}
      icon={MessageSquareText}
      none={t('test-calls.prompts.none')}
      count={({ length }) => t('test-calls.prompts.count', { count: length })}
      offerOf={(prompt) => offerOf(server.name, prompt)}
      onRefresh={() => setRefreshes(refreshes + 1)}
    />
  );
}
