import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { describeAge } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { useAgeing } from '../../store/clock.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { showPage } from '../../store/view.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Page } from '../../ui/page.tsx';
import { useNotices } from '../projects/notices.ts';
import { useNeeds } from './needs.ts';
import { useOtherApps } from './other-apps.ts';
import { ItemSection } from './section.tsx';
import { isBeginning, nextStep } from './steps.ts';
import './overview.css';

const WorthDoing = lazyPart(() => import('./worth-doing.tsx'), 'WorthDoing');

/** The age is that of the oldest result, since the verdict rests on all of them. */
function describeLastCheck({ servers, verdict }: Snapshot, now: number): string {
  const times = servers.flatMap(({ enabled, result }) => (enabled && result ? result.at : []));
  if (times.length === 0) return t('overview.about');
  const age = describeAge(Math.min(...times), now);
  const version = verdict.codexVersion;
  return version ? t('overview.checked-for', { age, version }) : t('overview.checked', { age });
}

function Needs(): ReactNode {
  const snapshot = useSnapshot((all) => all);
  const needs = useNeeds();
  const isKnown = useNotices((state) => state.isKnown);
  const hasNeeds = needs.length > 0 || (isKnown ? false : undefined);
  const begins = isBeginning(snapshot);
  const offers = useOtherApps(begins)?.map((offer) => ({ id: offer.topic.advice, ...offer }));
  const items = [nextStep(snapshot, hasNeeds) ?? [], needs, offers ?? []].flat();
  return <ItemSection name="needs" title={t(begins ? 'overview.begin' : 'overview.needs')} items={items} />;
}

export function OverviewPage(): ReactNode {
  const snapshot = useSnapshot((all) => all);
  const about = useAgeing((now) => describeLastCheck(snapshot, now));
  // Advice is loaded once the first frame is on screen, and is of no use without servers that can be edited.
  const mayAdvise = useDeferredValue(snapshot.servers.length > 0 && snapshot.config.problems.length === 0, false);
  const view = JSON.stringify([snapshot.view.project?.folder, snapshot.view.profile]);
  const doctor = (
    <Button title={t('overview.doctor.hint')} onClick={() => showPage('doctor')}>
      {t('window.page.doctor')}
    </Button>
  );
  return (
    <Page title={t('window.page.overview')} about={about} action={doctor}>
      <Needs key={view} />
      <Suspense>{mayAdvise && <WorthDoing key={view} />}</Suspense>
    </Page>
  );
}

export function NeedsCount(): ReactNode {
  const needs = useNeeds();
  const count = needs.length;
  return (
    count > 0 && (
      <Badge tone={needs.some(({ tone }) => tone === 'bad') ? 'bad' : 'warning'} title={t('overview.count', { count })}>
        {String(count)}
      </Badge>
    )
  );
}
