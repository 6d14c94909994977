import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { type Audit, unlistedIn } from '../../../electron/core/contract/safety.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { useReply } from '../../store/reply.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { TabbedPage } from '../../ui/page.tsx';
import { usePending } from '../../ui/pending.ts';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { KeysTab } from '../secrets/keys-tab.tsx';
import { type SafetyTab, showSafety, useSafetyRevision, useSafetyView } from './audit.ts';
import { ServersTab } from './servers-tab.tsx';
import { UnaskedTab } from './unasked-tab.tsx';
import './safety.css';

export function SafetyPage(): ReactNode {
  const tab = useSafetyView((view) => view.tab);
  const tabs = [
    { id: 'servers', label: t('safety.tab.servers') },
    { id: 'unasked', label: t('safety.tab.unasked') },
    { id: 'keys', label: t('keys.title') },
  ] as const;
  const about = t(tab === 'keys' ? 'keys.about' : 'safety.about');
  return (
    <TabbedPage<SafetyTab> title={t('window.page.safety')} about={about} tabs={tabs} chosen={tab} onChoose={showSafety}>
      {tab === 'keys' ? <KeysTab /> : <Audited tab={tab} />}
    </TabbedPage>
  );
}

function Audited({ tab }: { tab: 'servers' | 'unasked' }): ReactNode {
  const reply = useReply('safety.audit', {}, useSafetyRevision());
  if (!reply) return <Loading label={t('safety.loading')} />;
  if (!reply.ok) return <Refusal title={t('safety.unread')} problem={reply.problem} />;
  const audit = reply.value;
  if (audit.servers.length === 0) {
    return (
      <Placeholder icon={Shield} title={t('safety.no-servers')}>
        <p>{t('safety.no-servers.hint')}</p>
      </Placeholder>
    );
  }
  return (
    <>
      {audit.approvals !== 'user' && (
        <p className="safety-note" data-tone={audit.approvals === 'skipped' ? 'warning' : undefined}>
          {t(`safety.approvals.${audit.approvals}`)}
        </p>
      )}
      {tab === 'unasked' && <Unlisted audit={audit} />}
      {tab === 'servers' ? <ServersTab servers={audit.servers} /> : <UnaskedTab audit={audit} />}
    </>
  );
}

function Unlisted({ audit }: { audit: Audit }): ReactNode {
  const names = unlistedIn(audit);
  const [isChecking, start] = usePending();
  return (
    names.length > 0 && (
      <p className="safety-note">
        {t('safety.unlisted', { servers: someNames(names) })}{' '}
        <Button look="link" aria-disabled={isChecking} onClick={() => start(() => run('servers.check', { names }))}>
          {t('safety.unlisted.check')}
        </Button>
      </p>
    )
  );
}
