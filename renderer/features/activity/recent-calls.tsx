import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeTime, type RecentCall } from '../../../electron/core/contract/activity.ts';
import type { Filter } from '../../../electron/core/contract/commands/activity.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { Quote } from '../../ui/quote.tsx';
import { folderName } from '../projects/folder-name.ts';
import { openToolTest } from '../test-calls/open.tsx';

export function RecentCalls({ filter, revision }: { filter: Filter; revision: string }): ReactNode {
  const [failedOnly, setFailedOnly] = useState(false);
  const reply = useReply('activity.calls', { ...filter, failedOnly }, revision);
  return (
    <section className="activity-calls">
      <header>
        <h3>{t('activity.tab.calls')}</h3>
        <Checkbox checked={failedOnly} onChange={({ target }) => setFailedOnly(target.checked)}>
          {t('activity.failed-only')}
        </Checkbox>
      </header>
      {reply?.ok === false && <Refusal title={t('activity.failed')} problem={reply.problem} />}
      {reply?.ok && reply.value.length === 0 && <p className="muted">{t('activity.none')}</p>}
      <ul aria-label={t('activity.tab.calls')}>
        {reply?.ok && reply.value.map((call) => <Row key={`${call.place.thread} ${call.place.offset}`} call={call} />)}
      </ul>
    </section>
  );
}

function Row({ call }: { call: RecentCall }): ReactNode {
  const [open, setOpen] = useState(false);
  const { server, tool, status, project } = call;
  return (
    <li>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight />
        <span className="one-line">
          <span className="muted">{reveal(server)}</span> <code>{reveal(tool)}</code>
        </span>
        <span>
          {status !== 'completed' && (
            <Badge tone={status === 'failed' ? 'bad' : 'neutral'}>{t(`activity.status.${status}`)}</Badge>
          )}
        </span>
        <small className="one-line" title={project}>
          {folderName(project)}
        </small>
        <small>{status !== 'declined' && describeTime(call.ms)}</small>
        <small>{status !== 'declined' && t('activity.tokens', { count: call.tokens })}</small>
        <small>{t('activity.when', { at: call.at })}</small>
      </button>
      {open && <Detail call={call} />}
    </li>
  );
}

function Detail({
  call: { place, server, tool, status, inView, isScript, modelTokens },
}: {
  call: RecentCall;
}): ReactNode {
  const reply = useReply('activity.call', place);
  if (!reply?.ok) return reply && <Refusal title={t('activity.failed')} problem={reply.problem} />;
  const { args, output, reusable } = reply.value;
  const reached = modelTokens === null ? '' : t('activity.reached', { count: modelTokens });
  return (
    <div className="activity-detail">
      <b>{t('activity.arguments')}</b>
      <Quote>{reveal(args)}</Quote>
      <b>{t(status === 'completed' ? 'activity.result' : 'activity.error')}</b>
      <Quote>{reveal(output) || t('activity.no-text')}</Quote>
      <footer>
        <span className="muted">{isScript ? t('activity.reached.script') : reached}</span>
        {inView && <Button onClick={() => openToolTest(server, tool, reusable)}>{t('activity.try-again')}</Button>}
      </footer>
    </div>
  );
}
