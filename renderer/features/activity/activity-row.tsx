import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { run } from '../../store/status.ts';
import { Row } from '../../ui/setting-row.tsx';
import { Switch } from '../../ui/switch.tsx';
import './activity.css';

export function ActivityRow(): ReactNode {
  const [switches, setSwitches] = useState(0);
  const reply = useReply('activity.switch', {}, switches);
  return (
    <div className="settings">
      <Row label={t('activity.setting')} help={t('activity.setting.help')}>
        {() => (
          <div className="activity-switch">
            <Switch
              label={t('activity.setting')}
              checked={reply?.ok === true && reply.value}
              disabled={!reply}
              onSwitch={(enabled) => run('activity.switch', { enabled }).then(() => setSwitches(switches + 1))}
            />
          </div>
        )}
      </Row>
    </div>
  );
}
