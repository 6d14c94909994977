import { type ReactNode, useEffect, useState } from 'react';
import type { Result } from '../../../electron/core/contract/commands/index.ts';
import { describeAge } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { client } from '../../store/client.ts';
import { useAgeing } from '../../store/clock.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { showPage } from '../../store/view.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { useNeeds } from './needs.ts';
import { ItemSection } from './section.tsx';
import { isBeginning, nextStep, otherApps } from './steps.ts';
import './overview.css';

/** The age is that of the oldest result, since the verdict rests on all of them. */
function describeLastCheck({ servers, verdict }: Snapshot, now: number): string {
  const times = servers.flatMap(({ enabled, result }) => (enabled && result ? result.at : []));
  if (times.length === 0) return t('overview.about');
  const age = describeAge(Math.min(...times), now);
  const version = verdict.codexVersion;
  return version ? t('overview.checked-for', { age, version }) : t('overview.checked', { age });
}

function useOtherApps(isWanted: boolean): Result<'import.find'> | undefined {
  const [found, setFound] = useState<Result<'import.find'>>();
  useEffect(() => {
    if (isWanted) void client.call('import.find', {}).then((reply) => reply.ok && setFound(reply.value));
  }, [isWanted]);
  return isWanted ? found : undefined;
}

function Needs(): ReactNode {
  const snapshot = useSnapshot((all) => all);
  const needs = useNeeds();
  const begins = isBeginning(snapshot);
  const found = useOtherApps(begins);
  const items = [nextStep(snapshot, needs.length > 0) ?? [], needs, (found && otherApps(found)) ?? []].flat();
  return <ItemSection name="needs" title={t(begins ? 'overview.begin' : 'overview.needs')} items={items} />;
}

export function OverviewPage(): ReactNode {
  const snapshot = useSnapshot((all) => all);
  const about = useAgeing((now) => describeLastCheck(snapshot, now));
  const doctor = (
    <Button title={t('overview.doctor.hint')} onClick={() => showPage('doctor')}>
      {t('window.page.doctor')}
    </Button>
  );
  return (
    <Page title={t('window.page.overview')} about={about} action={doctor}>
      <Needs />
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
