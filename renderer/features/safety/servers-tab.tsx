import type { ReactNode } from 'react';
import type { VersionCheck } from '../../../electron/core/contract/commands/updates.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import {
  changesThings,
  describeUnasked,
  isWorrying,
  type ServerAudit,
} from '../../../electron/core/contract/safety.ts';
import { useLocked } from '../../store/snapshot.ts';
import { showServer } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { openPin } from '../changes/changes-card.tsx';
import { LookForUpdates, openUpdate, useVersionChecks } from '../updates/look.tsx';
import { showSafety } from './audit.ts';

const COLUMNS = ['server', 'unasked', 'version'] as const;

type Props = { server: ServerAudit; check?: VersionCheck };

export function ServersTab({ servers }: { servers: readonly ServerAudit[] }): ReactNode {
  const checks = useVersionChecks(servers);
  return (
    <>
      <table className="safety-table">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`safety.column.${column}`)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {servers.map((server) => (
            <Row key={server.name} server={server} check={checks.find((check) => check.server === server.name)} />
          ))}
        </tbody>
      </table>
      {servers.some((server) => server.package?.changeable) && <LookForUpdates checks={checks} />}
    </>
  );
}

function Row(props: Props): ReactNode {
  const { name, enabled, tools } = props.server;
  return (
    <tr data-off={!enabled}>
      <th scope="row">
        <Button look="link" onClick={() => showServer(name)}>
          {name}
        </Button>
        {!enabled && <small>{t('safety.off')}</small>}
      </th>
      <td data-tone={isWorrying(tools) ? 'warning' : undefined}>
        {enabled && tools.unasked.length > 0 ? (
          <Button look="link" onClick={() => showSafety('unasked', name)}>
            {describeUnasked(tools)}
          </Button>
        ) : (
          describeUnasked(tools)
        )}
      </td>
      <Version {...props} />
      <td>
        <NextStep {...props} />
      </td>
    </tr>
  );
}

function Version({ server: { name, package: found, reportedVersion }, check }: Props): ReactNode {
  const locked = useLocked();
  if (!found) {
    return (
      <td className="muted" title={reportedVersion ? t('safety.reported.hint') : undefined}>
        {reportedVersion && t('safety.reported', { version: reportedVersion })}
      </td>
    );
  }
  if (found.pinned !== null) {
    return (
      <td title={found.name}>
        {check?.status === 'outdated' ? `${found.pinned} → ${check.newest}` : found.pinned}
        {check?.status === 'current' && <small className="muted">{t('updates.current')}</small>}
      </td>
    );
  }
  return (
    <td data-tone="warning" title={t('pin.offer', { name: found.name })}>
      <Button look="link" disabled={locked || !found.changeable} onClick={() => openPin(name, found.name)}>
        {t('safety.unpinned')}
      </Button>
      {check?.status === 'unpinned' && (
        <small className="muted">{t('updates.newest', { version: check.newest })}</small>
      )}
    </td>
  );
}

/** The one thing that is most worth doing. The cells lead to the others. */
function NextStep({ server: { name, enabled, tools }, check }: Props): ReactNode {
  const locked = useLocked();
  const step = (label: string, onClick: () => void): ReactNode => (
    <Button aria-label={`${label}: ${name}`} disabled={locked} onClick={onClick}>
      {label}
    </Button>
  );
  if (check?.status === 'outdated' || check?.status === 'unpinned')
    return step(t('updates.try'), () => openUpdate(name, check.newest));
  if (enabled && tools.unasked.some(changesThings)) return step(t('safety.review'), () => showSafety('unasked', name));
  return null;
}
