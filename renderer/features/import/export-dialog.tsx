import { FileOutput } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { type Exported, type ExportFormat, exportFormats } from '../../../electron/core/contract/import.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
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
  return (
    <>
      <p>{exported && t('export.for', { file: exported.file })}</p>
      {exported && <CopyButton text={() => exported.text} />}
      <Button look="primary" disabled={!exported} onClick={() => exported && save(exported)}>
        {t('export.save')}
      </Button>
    </>
  );
}

export function ExportDialog({ server }: { server?: string }): ReactNode {
  const offered = useSnapshot((snapshot) => snapshot.servers).filter(({ plugin }) => !plugin);
  const [chosen, setChosen] = useState(offered.filter(({ name }) => name === (server ?? name)).map(({ id }) => id));
  const [format, setFormat] = useState<ExportFormat>('codex');
  const formatField = useId();
  const servers = offered.filter(({ id }) => chosen.includes(id)).map(({ name }) => name);
  const reply = useReply('import.export', { servers, format });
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
