import { FileOutput } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import {
  type Exported,
  type ExportFormat,
  exportFormats,
  type Withheld,
} from '../../../electron/core/contract/import.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox, Select } from '../../ui/fields.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { Quote } from '../../ui/quote.tsx';
import { Panes } from './panes.tsx';

/** Electron asks where a download is to go. */
function save({ text, file }: Exported): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file.replace(/.*\/\.?|^\./, '') }).click();
  URL.revokeObjectURL(href);
}

function Actions({ exported }: { exported?: Exported }): ReactNode {
  const count = exported?.withheld.filter(({ isReleased }) => isReleased).length ?? 0;
  return (
    <>
      <p>
        {exported &&
          (count > 0 ? (
            <strong>{t('export.for-released', { file: exported.file, count })}</strong>
          ) : (
            t('export.for', { file: exported.file })
          ))}
      </p>
      {exported && <CopyButton text={() => exported.text} />}
      <Button look="primary" disabled={!exported} onClick={() => exported && save(exported)}>
        {t('export.save')}
      </Button>
    </>
  );
}

type WithheldProps = { withheld: readonly Withheld[]; released: readonly string[]; onChange(released: string[]): void };

function WithheldValues({ withheld, released, onChange }: WithheldProps): ReactNode {
  return (
    <Card tone="neutral" title={t('export.withheld')}>
      <p className="muted">{t('export.withheld.hint')}</p>
      <ul className="panes-field">
        {withheld.map(({ id, server, key, name, kind }) => (
          <li key={`${id} ${key}`}>
            <Checkbox
              checked={released.includes(id)}
              onChange={({ target }) =>
                onChange(target.checked ? [...released, id] : released.filter((other) => other !== id))
              }
            >
              {server} <code>{kind === 'stand-in' ? `${key} <${name}>` : key}</code>
            </Checkbox>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ExportDialog({ server }: { server?: string }): ReactNode {
  const offered = useSnapshot((snapshot) => snapshot.servers).filter(({ plugin }) => !plugin);
  const [chosen, setChosen] = useState(offered.filter(({ name }) => name === (server ?? name)).map(({ id }) => id));
  const [format, setFormat] = useState<ExportFormat>('codex');
  const [released, setReleased] = useState<string[]>([]);
  const formatField = useId();
  const servers = offered.filter(({ id }) => chosen.includes(id)).map(({ name }) => name);
  const reply = useReply('import.export', { servers, format, released });
  const exported = servers.length > 0 && reply?.ok ? reply.value : undefined;

  const side = (
    <>
      <div className="panes-field">
        <label htmlFor={formatField}>{t('export.format')}</label>
        <Select id={formatField} value={format} onChange={({ target }) => setFormat(target.value as ExportFormat)}>
          {exportFormats.map((id) => (
            <option key={id} value={id}>
              {t(`client.${id}`)}
            </option>
          ))}
        </Select>
      </div>
      <Checkbox
        checked={servers.length === offered.length}
        onChange={({ target }) => setChosen(target.checked ? offered.map(({ id }) => id) : [])}
      >
        <strong>{t('export.all')}</strong>
      </Checkbox>
      <ul className="panes-field" aria-label={t('export.list')}>
        {offered.map(({ id, name }) => (
          <li key={id}>
            <Checkbox
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                setChosen(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
              }
            >
              {name}
            </Checkbox>
          </li>
        ))}
      </ul>
    </>
  );
  return (
    <Dialog title={t('export.title')} size="large">
      <Panes side={side} foot={<Actions exported={exported} />}>
        {servers.length === 0 && <Placeholder icon={FileOutput} title={t('export.none')} />}
        {servers.length > 0 && reply?.ok === false && reply.problem.code !== 'export-nothing' && (
          <Refusal title={t('export.failed')} problem={reply.problem} />
        )}
        {!!exported?.withheld.length && (
          <WithheldValues withheld={exported.withheld} released={released} onChange={setReleased} />
        )}
        {!!exported?.notes.length && (
          <ul className="panes-notes">
            {exported.notes.map(say).map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        {exported && <Quote>{exported.text.trimEnd()}</Quote>}
      </Panes>
    </Dialog>
  );
}
