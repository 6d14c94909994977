import { ChartBar } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ContextOverview, Overlap, ServerContext } from '../../../electron/core/contract/commands/context.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Select } from '../../ui/fields.tsx';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { type Measure, tokensOf } from './cost-bar.tsx';
import { ServerBar } from './server-bar.tsx';
import '../../ui/column-heads.css';
import './context.css';

export function ContextTab(): ReactNode {
  const revision = useSnapshot(({ config, servers }) => [config, ...servers].map((one) => one.revision).join());
  const reply = useReply('context.overview', {}, revision);
  if (!reply) return <Loading label={t('context.loading')} />;
  if (!reply.ok) return <Refusal title={t('context.failed')} problem={reply.problem} />;
  if (reply.value.servers.length === 0) return <Placeholder icon={ChartBar} title={t('context.empty')} />;
  return <Chart {...reply.value} />;
}

/** A switch moves no row. They are ranked anew when the measure, the model or the servers that are counted change. */
function useRanking(servers: readonly ServerContext[], measure: Measure, model: string): ServerContext[] {
  const basis = JSON.stringify([measure, model, servers.map(({ name, cost }) => [name, cost === null]).sort()]);
  const [ranking, setRanking] = useState({ basis: '', places: new Map<string, number>() });
  if (ranking.basis !== basis) {
    const ranked = servers.toSorted(
      (a, b) => Number(b.enabled) - Number(a.enabled) || tokensOf(b.cost, measure) - tokensOf(a.cost, measure),
    );
    setRanking({ basis, places: new Map(ranked.map(({ name }, place) => [name, place])) });
  }
  return servers.toSorted((a, b) => (ranking.places.get(a.name) ?? 0) - (ranking.places.get(b.name) ?? 0));
}

function Chart({ model, total, servers, overlaps }: ContextOverview): ReactNode {
  const [measure, setMeasure] = useState<Measure>('both');
  const listed = useSnapshot((snapshot) => snapshot.servers);
  const ranked = useRanking(servers, measure, model);
  const most = Math.max(1, ...servers.map(({ cost }) => tokensOf(cost, measure)));
  const uncounted = servers.filter(({ cost }) => !cost).map(({ name }) => name);
  return (
    <div className="context">
      <div className="context-totals">
        {(['upFront', 'whenLoaded'] as const).map((part) => (
          <p key={part} data-part={part}>
            <strong>{t('tools.number', { value: total[part] })}</strong> {t(`context.${part}.total`)}
          </p>
        ))}
      </div>
      <div className="column-heads context-columns">
        <span>
          <Select
            aria-label={t('context.rank')}
            value={measure}
            onChange={({ target }) => setMeasure(target.value as Measure)}
          >
            <option value="both">{t('context.rank.both')}</option>
            <option value="upFront">{t('context.rank.upFront')}</option>
            <option value="whenLoaded">{t('context.rank.whenLoaded')}</option>
          </Select>
          <span className="one-line">{t('context.model', { model })}</span>
        </span>
        <span>{t('context.up-front')}</span>
        <span>{t('context.on-demand')}</span>
      </div>
      <ul aria-label={t('context.chart')}>
        {ranked.map((server) => (
          <ServerBar
            key={listed.find(({ name }) => name === server.name)?.id ?? server.name}
            {...server}
            measure={measure}
            most={most}
            duplicates={overlaps.flatMap((overlap) => (overlap.servers.includes(server.name) ? overlap.tools : []))}
          />
        ))}
      </ul>
      {uncounted.length > 0 && (
        <p className="muted">{t('context.uncounted', { count: uncounted.length, servers: someNames(uncounted) })}</p>
      )}
      {overlaps.length > 0 && <Overlaps overlaps={overlaps} />}
    </div>
  );
}

function Overlaps({ overlaps }: { overlaps: readonly Overlap[] }): ReactNode {
  const title = t('context.overlaps', { count: overlaps.reduce((sum, { tools }) => sum + tools.length, 0) });
  return (
    <section className="context-overlaps" aria-label={title}>
      <h3>{title}</h3>
      {overlaps.map(({ servers, tools }) => (
        <p key={servers.join()}>{t('context.overlap', { servers: someNames(servers), tools: someNames(tools) })}</p>
      ))}
    </section>
  );
}
