import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { KeyTable } from './key-table.tsx';
import { useKeys } from './use-keys.ts';

export function KeysTab(): ReactNode {
  const reply = useKeys();
  if (!reply) return <Loading label={t('keys.loading')} />;
  if (!reply.ok) return <Refusal title={t('keys.unread')} problem={reply.problem} />;
  if (reply.value.length === 0) {
    return (
      <Placeholder icon={KeyRound} title={t('keys.none')}>
        <p>{t('keys.none.hint')}</p>
      </Placeholder>
    );
  }
  return (
    <>
      <KeyTable keys={reply.value} />
      <p className="key-limit muted">{t('keys.limit')}</p>
    </>
  );
}
