import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { type Access, type Proposal, splitHosts } from '../../../electron/core/contract/sandbox.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextField } from '../../ui/fields.tsx';

const MODES = ['read', 'write'] as const;
const NETWORKS = ['off', 'hosts', 'on'] as const;

type Folder = { readonly id: string; readonly path: string; readonly mode: (typeof MODES)[number] };

/** A sandbox's access as it is being typed. */
export type Choices = {
  readonly folders: readonly Folder[];
  readonly network: (typeof NETWORKS)[number];
  readonly hosts: string;
};

function folder(path: string, mode: Folder['mode']): Folder {
  return { id: crypto.randomUUID(), path, mode };
}

export function choicesOf(access: Access): Choices {
  const folders = MODES.flatMap((mode) => access[mode].map((path) => folder(path, mode)));
  const { network } = access;
  return typeof network === 'string'
    ? { folders, network, hosts: '' }
    : { folders, network: 'hosts', hosts: network.join(', ') };
}

export function accessOf({ folders, network, hosts }: Choices): Access {
  const pathsTo = (wanted: Folder['mode']): string[] =>
    folders.flatMap(({ path, mode }) => (mode === wanted && path.trim()) || []);
  return { read: pathsTo('read'), write: pathsTo('write'), network: network === 'hosts' ? splitHosts(hosts) : network };
}

type Props = { proposal: Proposal; choices: Choices; onChange(changed: Partial<Choices>): void };

export function FolderChoices({ proposal: { needs }, choices: { folders }, onChange }: Props): ReactNode {
  function change(id: string, changed: Partial<Folder>): void {
    onChange({ folders: folders.map((one) => (one.id === id ? { ...one, ...changed } : one)) });
  }
  return (
    <fieldset className="sandbox-choices">
      <legend>{t('sandbox.files')}</legend>
      <p className="muted">{t('sandbox.files.about')}</p>
      {folders.map(({ id, path, mode }) => (
        <div key={id} className="sandbox-folder">
          <TextField
            aria-label={t('sandbox.folder')}
            placeholder={t('sandbox.folder.hint')}
            autoFocus={path === ''}
            value={path}
            onChange={({ target }) => change(id, { path: target.value })}
          />
          <Select
            aria-label={t('sandbox.folder.mode', { path })}
            value={mode}
            onChange={({ target }) => change(id, { mode: target.value as Folder['mode'] })}
          >
            {MODES.map((one) => (
              <option key={one} value={one}>
                {t(`sandbox.folder.${one}`)}
              </option>
            ))}
          </Select>
          <Button
            look="icon"
            aria-label={t('sandbox.folder.remove', { path })}
            onClick={() => onChange({ folders: folders.filter((one) => one.id !== id) })}
          >
            <X />
          </Button>
        </div>
      ))}
      <div>
        <Button onClick={() => onChange({ folders: [...folders, folder('', 'read')] })}>
          {t('sandbox.folder.add')}
        </Button>
      </div>
      {needs.length > 0 && (
        <details className="muted">
          <summary>{t('sandbox.needs')}</summary>
          {needs.map((path) => (
            <code key={path}>{path}</code>
          ))}
        </details>
      )}
    </fieldset>
  );
}

export function NetworkChoices({ proposal, choices: { network, hosts }, onChange }: Props): ReactNode {
  const group = useId();
  const proposed = choicesOf(proposal.access).network;
  return (
    <fieldset className="sandbox-choices">
      <legend>{t('sandbox.network')}</legend>
      {NETWORKS.map((one) => (
        <div key={one}>
          <label className="checkbox">
            <input type="radio" name={group} checked={one === network} onChange={() => onChange({ network: one })} />
            <span>
              {t(`sandbox.choice.${one}`)}
              {one === proposed && proposal.reason !== 'saved' && (
                <small className="muted">{t(`sandbox.reason.${proposal.reason}`)}</small>
              )}
            </span>
          </label>
          {one === 'hosts' && network === 'hosts' && (
            <div className="sandbox-hosts">
              <TextField
                aria-label={t('sandbox.hosts')}
                placeholder="api.example.com, *.example.org"
                value={hosts}
                onChange={({ target }) => onChange({ hosts: target.value })}
              />
              <small className="muted">{t('sandbox.hosts.about')}</small>
            </div>
          )}
        </div>
      ))}
    </fieldset>
  );
}
