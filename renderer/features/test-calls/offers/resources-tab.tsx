import { Files } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { parseTemplate } from 'url-template';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../../electron/core/contract/snapshot.ts';
import type { Resource } from '../../../../electron/core/contract/test-calls.ts';
import { useReply } from '../../../store/reply.ts';
import { type Offer, OfferList, textFields } from './offer-list.tsx';

/** The variables of an RFC 6570 template. Only those of a query can be left out without spoiling the address. */
function variablesOf(template: string): { name: string; required: boolean }[] {
  return [...template.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator = '', names = '']) =>
    names.split(',').map((name) => ({ name: name.replace(/\*$|:\d+$/, ''), required: !/[?&]/.test(operator) })),
  );
}

function offerOf(server: string, { name, description, uri, isTemplate }: Resource): Offer {
  const variables = isTemplate ? variablesOf(uri) : [];
  return {
    label: name,
    detail: uri,
    badge: isTemplate ? t('test-calls.resources.template') : undefined,
    takesArguments: variables.length > 0,
    subject: {
      server,
      kind: 'resource',
      name: uri,
      title: t('test-calls.open.resource', { name: name || uri }),
      description,
      schema: textFields(variables),
      order: (args) => ({
        kind: 'resource',
        uri: isTemplate ? parseTemplate(uri).expand(args as Record<string, string>) : uri,
      }),
    },
  };
}

function count(resources: readonly Resource[]): string {
  const templates = resources.filter(({ isTemplate }) => isTemplate).length;
  return t('test-calls.resources.count', { count: resources.length - templates, templates });
}

export function ResourcesTab({ server }: { server: ServerSummary }): ReactNode {
  const [refreshes, setRefreshes] = useState(0);
  return (
    <OfferList
      server={server}
      reply={useReply('test-calls.resources', { server: server.name }, `${server.state} ${refreshes}`)}
      icon={Files}
      none={t('test-calls.resources.none')}
      count={count}
      offerOf={(resource) => offerOf(server.name, resource)}
      onRefresh={() => setRefreshes(refreshes + 1)}
    />
  );
}
