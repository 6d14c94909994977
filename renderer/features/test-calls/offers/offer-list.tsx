import { type LucideIcon, Power } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../../electron/core/contract/commands/index.ts';
import { findable, matcherFor } from '../../../../electron/core/contract/matching.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../../electron/core/contract/snapshot.ts';
import type { Fields, Listing } from '../../../../electron/core/contract/test-calls.ts';
import { openServerDialog } from '../../../store/dialog.ts';
import { run } from '../../../store/status.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Loading, Placeholder } from '../../../ui/placeholder.tsx';
import { Refusal } from '../../../ui/problem-details.tsx';
import { Revealed } from '../../../ui/revealed.tsx';
import { type Subject, send } from '../run.ts';
import { TestDialog } from '../test-dialog.tsx';
import './offer-list.css';

/** A resource or a prompt, as its row shows it. One that takes no arguments is fetched as it opens. */
export type Offer = {
  readonly subject: Subject;
  readonly label: string;
  readonly detail: string;
  readonly badge?: string;
  readonly takesArguments: boolean;
};

type Props<Item> = {
  server: ServerSummary;
  reply: Reply<Listing<Item>> | null;
  icon: LucideIcon;
  none: string;
  count(items: readonly Item[]): string;
  offerOf(item: Item): Offer;
  onRefresh(): void;
};

const SHOWN_ROWS = 200;

/** The schema of a form that takes these texts. */
export function textFields(fields: readonly { name: string; description?: string; required: boolean }[]): Fields {
  return {
    properties: Object.fromEntries(
      fields.map(({ name, description }) => [
        name,
        { type: 'string', minLength: 1, description: description || undefined },
      ]),
    ),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** Stands where a server would have to run to answer. It starts only at the user's word. */
export function NotRunning({ server }: { server: ServerSummary }): ReactNode {
  if (server.state === 'starting') return <Loading label={t('test-calls.starting')} />;
  return (
    <Placeholder icon={Power} title={t('test-calls.stopped')}>
      <p>{t(server.enabled ? 'test-calls.stopped.why' : 'test-calls.stopped.off')}</p>
      {server.enabled && (
        <Button onClick={() => run('servers.restart', { server: server.name })}>{t('test-calls.stopped.start')}</Button>
      )}
    </Placeholder>
  );
}

export function OfferList<Item>({ server, reply, icon, none, count, offerOf, onRefresh }: Props<Item>): ReactNode {
  const [query, setQuery] = useState('');
  if (!reply) return <Loading label={t('test-calls.loading')} />;
  if (reply.ok && reply.value.kind === 'stopped') return <NotRunning server={server} />;
  const { items, isCut } = reply.ok && reply.value.kind === 'listed' ? reply.value : { items: [], isCut: false };
  const refresh = <Button onClick={onRefresh}>{t('test-calls.list.refresh')}</Button>;
  if (!reply.ok) {
    return (
      <div className="offers-failed">
        <Refusal title={t('test-calls.not-loaded')} problem={reply.problem} />
        {refresh}
      </div>
    );
  }
  if (items.length === 0) return <Placeholder icon={icon} title={none} />;

  const fitOf = matcherFor(query);
  const matching = items
    .map(offerOf)
    .filter(({ label, detail, subject }) => fitOf(findable(`${label} ${detail}`, subject.description)) !== undefined);
  return (
    <>
      <div className="offers-bar">
        <span className="one-line">{count(items)}</span>
        <TextField
          aria-label={t('test-calls.list.filter')}
          placeholder={t('test-calls.list.filter')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        {refresh}
      </div>
      <ul className="offers">
        {[...matching.slice(0, SHOWN_ROWS).entries()].map(([position, offer]) => (
          <Row key={position} offer={offer} />
        ))}
        {matching.length === 0 && <li className="muted">{t('test-calls.list.no-match')}</li>}
        {matching.length > SHOWN_ROWS && (
          <li className="muted">{t('test-calls.list.more', { count: matching.length - SHOWN_ROWS })}</li>
        )}
        {isCut && <li className="muted">{t('test-calls.list.cut', { count: items.length })}</li>}
      </ul>
    </>
  );
}

function Row({ offer: { subject, label, detail, badge, takesArguments } }: { offer: Offer }): ReactNode {
  function open(): void {
    openServerDialog(subject.server, <TestDialog subject={subject} />);
    if (!takesArguments) void send(subject.server, subject.order({}));
  }
  return (
    <li>
      <div>
        <div>
          <code className="one-line">{label}</code>
          {badge && <Badge>{badge}</Badge>}
          <code className="one-line muted" title={detail}>
            {detail}
          </code>
        </div>
        <p className="one-line muted" title={subject.description}>
          <Revealed text={subject.description} />
        </p>
      </div>
      <Button look="link" aria-label={subject.title} onClick={open}>
        {t(`test-calls.send.${subject.kind}`)}
      </Button>
    </li>
  );
}
