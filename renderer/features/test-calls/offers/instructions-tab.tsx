import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../../electron/core/contract/snapshot.ts';
import type { Instructions } from '../../../../electron/core/contract/test-calls.ts';
import { useReply } from '../../../store/reply.ts';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Loading, Placeholder } from '../../../ui/placeholder.tsx';
import { Refusal } from '../../../ui/problem-details.tsx';
import { Revealed } from '../../../ui/revealed.tsx';
import { NotRunning } from './offer-list.tsx';
import './instructions.css';

const SHOWN_LENGTH = 50_000;

export function InstructionsTab({ server }: { server: ServerSummary }): ReactNode {
  const reply = useReply('test-calls.instructions', { server: server.name }, server.revision);
  if (!reply) return <Loading label={t('test-calls.loading')} />;
  if (!reply.ok) return <Refusal title={t('test-calls.not-loaded')} problem={reply.problem} />;
  if (!reply.value) return <NotRunning server={server} />;
  const { text, characters, upFront } = reply.value;
  if (text === '') return <Placeholder icon={BookOpen} title={t('test-calls.instructions.none')} />;
  return (
    <div className="instructions">
      <p className="muted">{t(`test-calls.instructions.${upFront.extent}`, { characters })}</p>
      <div>
        <mark>{t('test-calls.instructions.up-front')}</mark>
        <u>{t('test-calls.instructions.opening')}</u>
        <CopyButton text={() => text} />
      </div>
      <Marked instructions={reply.value} />
      {text.length > SHOWN_LENGTH && <p className="muted">{t('test-calls.instructions.shortened')}</p>}
    </div>
  );
}

function Marked({ instructions: { text, upFront, openingEnd } }: { instructions: Instructions }): ReactNode {
  function between(from: number, to: number): ReactNode {
    const within = (index: number): number => Math.min(to, Math.max(from, index));
    const [start, end] = [within(upFront.start), within(upFront.end)];
    return (
      <>
        <Revealed text={text.slice(from, start)} />
        {start < end && (
          <mark>
            <Revealed text={text.slice(start, end)} />
          </mark>
        )}
        <Revealed text={text.slice(end, to)} />
      </>
    );
  }
  return (
    <pre>
      <u>{between(0, openingEnd)}</u>
      {between(openingEnd, SHOWN_LENGTH)}
    </pre>
  );
}
