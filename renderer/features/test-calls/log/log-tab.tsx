import { ScrollText, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../../electron/core/contract/snapshot.ts';
import type { TraceLine } from '../../../../electron/core/contract/test-calls.ts';
import { useReply } from '../../../store/reply.ts';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Checkbox, Select, TextField } from '../../../ui/fields.tsx';
import { Loading, Placeholder } from '../../../ui/placeholder.tsx';
import { Lines, lineText } from './lines.tsx';
import { SORTS, useLiveLog, withGaps } from './live-log.ts';
import './log.css';

const CHOICES = ['all', 'protocol', 'output', 'lifecycle'] as const;

export function LogTab({ server }: { server: ServerSummary }): ReactNode {
  // Scrolling up pauses the log: under a flood, the lines being read would otherwise be dropped within a second.
  const [following, setFollowing] = useState(true);
  const [query, setQuery] = useState('');
  const [sort, setSort] = useState<(typeof CHOICES)[number]>('all');
  const [opened, setOpened] = useState<TraceLine>();
  const lines = useLiveLog(server.name, following);
  const shown = useMemo(() => {
    if (sort === 'all' && query === '') return withGaps(lines ?? []);
    const wanted = query.toLowerCase();
    return (lines ?? []).filter(
      ({ kind, text, subject = '' }) =>
        (sort === 'all' || SORTS[kind] === sort) && `${text} ${subject}`.toLowerCase().includes(wanted),
    );
  }, [lines, sort, query]);

  if (!lines) return <Loading label={t('window.log.loading')} />;
  if (lines.length === 0) {
    return (
      <Placeholder icon={ScrollText} title={t('window.log.empty')}>
        <p>{t('window.log.empty.why')}</p>
      </Placeholder>
    );
  }
  return (
    <>
      <div className="log-bar">
        <TextField
          aria-label={t('test-calls.log.filter')}
          placeholder={t('test-calls.list.filter')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Select
          aria-label={t('test-calls.log.show')}
          value={sort}
          onChange={({ target }) => setSort(target.value as typeof sort)}
        >
          {CHOICES.map((choice) => (
            <option key={choice} value={choice}>
              {t(`test-calls.log.${choice}`)}
            </option>
          ))}
        </Select>
        <Checkbox checked={following} onChange={({ target }) => setFollowing(target.checked)}>
          {t('test-calls.log.follow')}
        </Checkbox>
        <CopyButton text={() => shown.map(lineText).join('\n')} />
      </div>
      <div className="log">
        {shown.length === 0 && <p className="muted">{t('test-calls.list.no-match')}</p>}
        <Lines
          lines={shown}
          following={following}
          opened={opened?.id}
          onFollow={setFollowing}
          onOpen={(line) => setOpened(line.id === opened?.id ? undefined : line)}
        />
      </div>
      {opened && <Payload key={opened.id} server={server.name} line={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function Payload({ server, line, onClose }: { server: string; line: TraceLine; onClose(): void }): ReactNode {
  const reply = useReply('test-calls.payload', { server, line: line.id });
  const json = reply?.ok ? reply.value : null;
  return (
    <section className="log-payload" aria-label={t('test-calls.log.message')}>
      <header>
        <code className="one-line">{lineText(line)}</code>
        {json !== null && <CopyButton text={() => json} />}
        <Button look="link" aria-label={t('window.close')} onClick={onClose}>
          <X />
        </Button>
      </header>
      {reply && <pre>{json ?? t('test-calls.log.message.gone')}</pre>}
    </section>
  );
}
