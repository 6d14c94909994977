import { type ReactNode, useEffect, useReducer, useState } from 'react';
import type { ActivitySummary } from '../../../electron/core/contract/activity.ts';
import type { Topic } from '../../../electron/core/contract/commands/overview.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useFocusCount } from '../../store/focus.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { showPage } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { TotalsCard } from '../activity/totals-card.tsx';
import { type Advice, fromActivity, gatherAdvice } from './advice.tsx';
import type { Item } from './item.ts';
import { ItemSection, Section } from './section.tsx';

/** A check or a run of clicks changes the servers many times over. */
const QUIET_MS = 300;

/** Loads at once, and again when `revision` has changed and come to rest. The last value stays until the next is in. */
function useLoaded<T>(load: () => Promise<T>, revision: string): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new revision means "load again".
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => load().then((value) => isCurrent && setLoaded({ value })), loaded ? QUIET_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [revision]);
  return loaded?.value;
}

function useRevision(): string {
  return useSnapshot(({ config, servers }) =>
    [config.revision, ...servers.map(({ revision, result }) => `${revision} ${result?.at}`)].join(),
  );
}

/** Codex's records are read once for each time that the user comes here. The Activity page is what follows them live. */
function useActivity(revision: string): ActivitySummary | null | undefined {
  const visits = useFocusCount();
  const status = useReply('activity.catchUp', {}, visits);
  return useLoaded(
    async () => {
      const reply = status && (await client.call('activity.summary', {}));
      return reply?.ok ? reply.value : null;
    },
    `${revision} ${JSON.stringify(status)}`,
  );
}

function idOf({ advice, server = '' }: Topic): string {
  return `${server}\n${advice}`;
}

type ListsProps = { advice: readonly Advice[]; dismissed: readonly Topic[]; onChange(): void };

function Lists({ advice, dismissed, onChange }: ListsProps): ReactNode {
  const [showsDismissed, setShowsDismissed] = useState(false);

  function itemOf({ topic, ...words }: Advice): Item {
    const id = idOf(topic);
    const isDismissed = dismissed.some((one) => idOf(one) === id);
    async function toggle(): Promise<void> {
      await run('overview.dismiss', { ...topic, dismissed: !isDismissed });
      onChange();
    }
    if (isDismissed) return { id, ...words, action: { label: t('overview.bring-back'), run: toggle } };
    return { id, ...words, dismiss: { label: t('overview.dismiss'), run: toggle } };
  }

  const items = advice.map(itemOf);
  const [open, away] = [items.filter(({ dismiss }) => dismiss), items.filter(({ dismiss }) => !dismiss)];
  const toggle = away.length > 0 && (
    <Button look="link" aria-expanded={showsDismissed} onClick={() => setShowsDismissed(!showsDismissed)}>
      {t('overview.dismissed.count', { count: away.length })}
    </Button>
  );
  return (
    <>
      <ItemSection name="advice" title={t('activity.advice')} items={open} aside={toggle} />
      {showsDismissed && <ItemSection name="dismissed" title={t('overview.dismissed')} items={away} />}
    </>
  );
}

/** All of the Overview below what needs the user. It fills from the top down. */
export function WorthDoing(): ReactNode {
  const revision = useRevision();
  const advice = useLoaded(gatherAdvice, revision);
  const activity = useActivity(revision);
  const [changes, onChange] = useReducer((count: number) => count + 1, 0);
  const dismissed = useReply('overview.dismissed', {}, `${revision} ${changes}`);
  if (!advice || !dismissed) return null;
  const seeAll = (
    <Button look="link" onClick={() => showPage('activity')}>
      {t('overview.activity.all')}
    </Button>
  );
  return (
    <>
      <Lists
        advice={[...advice, ...(activity?.advice.map(fromActivity) ?? [])]}
        dismissed={dismissed.ok ? dismissed.value : []}
        onChange={onChange}
      />
      {activity && (
        <Section name="activity" title={t('overview.activity')} aside={activity.totals.calls > 0 && seeAll}>
          {activity.totals.calls > 0 ? (
            <TotalsCard {...activity} />
          ) : (
            <p className="muted">{t('overview.activity.none')}</p>
          )}
        </Section>
      )}
    </>
  );
}
