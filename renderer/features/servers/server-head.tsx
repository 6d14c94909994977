import { type ReactNode, useState } from 'react';
import { describeAge, describeLayer, describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useAgeing } from '../../store/clock.ts';
import { useReply } from '../../store/reply.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { SecretsToggle } from '../../ui/secrets-toggle.tsx';
import { DefinitionItems } from '../definitions/definition-items.tsx';
import { isRunning, restart } from './restart.ts';
import './server-head.css';

type Props = { server: ServerSummary };

export function ServerHead({ server }: Props): ReactNode {
  const { name, layer, autoStart } = server;
  const locked = useLocked();
  return (
    <div className="server-head">
      <div className="server-title">
        <h2>{name}</h2>
        {server.required && <Badge title={t('window.badge.required.hint')}>{t('window.badge.required')}</Badge>}
        {server.instant && <Badge>{t('window.badge.instant')}</Badge>}
        {server.shared && <Badge>{t('window.badge.shared')}</Badge>}
      </div>
      <Button disabled={locked || !server.enabled} onClick={() => restart(server)}>
        {t(isRunning(server) ? 'window.restart' : 'window.check')}
      </Button>
      <Menu label={t('window.more')}>
        {!locked && <DefinitionItems server={server} />}
        <MenuItem
          label={t('window.never-start')}
          hint={t('window.never-start.hint')}
          checked={!autoStart}
          onChoose={() => run('servers.autoStart', { server: name, enabled: !autoStart })}
        />
        <MenuItem label={t('window.open-config')} onChoose={() => run('settings.open', { file: layer.file })} />
      </Menu>
      <Target key={server.target} server={server} />
      <OwnCheck server={server} />
    </div>
  );
}

function Target({ server }: Props): ReactNode {
  const { layer, plugin } = server;
  const [shown, setShown] = useState(false);
  return (
    <p className="server-target">
      <code className={shown ? undefined : 'one-line'} title={server.target}>
        {shown ? <RevealedTarget server={server} /> : server.target}
      </code>
      {(plugin || layer.kind !== 'user') && (
        <span title={layer.file}>{plugin ? t('definitions.plugin', { plugin }) : describeLayer(layer)}</span>
      )}
      <SecretsToggle text={server.target} shown={shown} onToggle={setShown} />
    </p>
  );
}

function RevealedTarget({ server }: Props): ReactNode {
  const reply = useReply('servers.list', { showSecrets: true }, server.revision);
  if (reply?.ok === false) return describeProblem(reply.problem);
  return (reply?.value.find(({ name }) => name === server.name) ?? server).target;
}

function OwnCheck({ server: { enabled, state, result } }: Props): ReactNode {
  const text = useAgeing((now) => {
    if (!enabled) return t('window.own-check.off');
    if (state === 'starting') return t('window.own-check.starting');
    if (!result || result.status === 'unchecked') return t('window.own-check.never');
    return t('window.own-check.done', { age: describeAge(result.at, now) });
  });
  return (
    <p className="server-own-check one-line" title={t('window.own-check.hint')}>
      {text}
    </p>
  );
}
