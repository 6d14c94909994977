import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/setting-row.tsx';
import { openAdd, openExport } from './open.tsx';
import { Address } from './registry/address.tsx';

/** The rows of the settings page about getting servers in and out. */
export function ExchangeRows(): ReactNode {
  return (
    <div className="settings">
      <Row label={t('import.settings.servers')} help={t('import.settings.servers.help')}>
        {() => (
          <div className="setting-line">
            <Button onClick={() => openAdd({ tab: 'apps' })}>{t('import.open')}</Button>
            <Button onClick={() => openExport()}>{t('export.open')}</Button>
          </div>
        )}
      </Row>
      <Row label={t('registry.address')} help={t('registry.address.help')}>
        {() => <Address />}
      </Row>
    </div>
  );
}
