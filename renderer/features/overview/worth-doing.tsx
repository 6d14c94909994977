import { type ReactNode, useReducer, useState } from 'react';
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
import { fromActivity, gatherAdvice, totalOf } from './advice.tsx';
import type { Advice, Item } from './item.ts';
import { useLoaded } from './loaded.ts';
import { useOtherApps } from './other-apps.ts';
import { ItemSection, Section } from './section.tsx';
import { isBeginning } from './steps.ts';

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

type Group = [Advice, ...Advice[]];

function groupOf({ topic, unused }: Advice): string {
  return unused ? topic.advice : idOf(topic);
}

function grouped(advice: readonly Advice[]): Group[] {
  const groups = new Map<string, Group>();
  for (const one of advice) groups.get(groupOf(one))?.push(one) ?? groups.set(groupOf(one), [one]);
  return [...groups.values()];
}

type ListsProps = { advice: readonly Advice[]; dismissed: readonly Topic[]; onChange(): void };

function Lists({ advice, dismissed, onChange }: ListsProps): ReactNode {
  const [showsDismissed, setShowsDismissed] = useState(false);

  const isDismissed = ({ topic }: Advice): boolean => dismissed.some((one) => idOf(one) === idOf(topic));

  function itemOf(group: Group): Item {
    const [first] = group;
    const wasDismissed = isDismissed(first);
    const words = {
      id: groupOf(first),
      ...(group.length > 1 ? totalOf(group.flatMap((one) => one.unused ?? [])) : first),
    };
    async function toggle(): Promise<void> {
      for (const { topic } of group) await run('overview.dismiss', { ...topic, dismissed: !wasDismissed });
      onChange();
    }
    if (wasDismissed) return { ...words, action: { label: t('overview.bring-back'), run: toggle } };
    return { ...words, dismiss: { label: t('overview.dismiss'), run: toggle } };
  }

  const open = grouped(advice.filter((one) => !isDismissed(one))).map(itemOf);
  const away = grouped(advice.filter(isDismissed)).map(itemOf);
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
  // At the beginning they are one of the first steps.
  const otherApps = useOtherApps(!useSnapshot(isBeginning));
  const [changes, onChange] = useReducer((count: number) => count + 1, 0);
  const dismissed = useReply('overview.dismissed', {}, `${revision} ${changes}`);
  if (!advice || !otherApps || !dismissed) return null;
  const seeAll = (
    <Button look="link" onClick={() => showPage('activity')}>
      {t('overview.activity.all')}
    </Button>
  );
  return (
    <>
      <Lists
        advice={[...otherApps, ...advice, ...(activity?.advice.map(fromActivity) ?? [])]}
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
