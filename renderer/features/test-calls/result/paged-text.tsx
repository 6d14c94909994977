import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Part } from '../../../../electron/core/contract/commands/test-calls.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { ProblemError } from '../../../../electron/core/contract/problem.ts';
import { joinPieces } from '../../../../electron/core/contract/test-calls.ts';
import { client } from '../../../store/client.ts';
import { useReply } from '../../../store/reply.ts';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Refusal } from '../../../ui/problem-details.tsx';
import { SecretsToggle } from '../../../ui/secrets-toggle.tsx';

/** All of one part of a result. It comes in pieces, between which the window stays responsive. */
export function wholePart(run: string, part: Part, showSecrets?: boolean): Promise<string> {
  return joinPieces(async (page) => {
    const reply = await client.call('test-calls.piece', { run, part, page, bulk: true, showSecrets });
    if (!reply.ok) throw new ProblemError(reply.problem);
    return reply.value;
  });
}

const ICONS = { first: ChevronFirst, previous: ChevronLeft, next: ChevronRight, last: ChevronLast };

function withCutMarked(text: string): ReactNode {
  const cut = /…\d+ \w+ truncated…/.exec(text);
  if (!cut) return text;
  return (
    <>
      {text.slice(0, cut.index)}
      <mark>{cut[0]}</mark>
      {text.slice(cut.index + cut[0].length)}
    </>
  );
}

/** Text of any length, of which the window holds one page. `children` is its caption. */
export function PagedText({ run, part, children }: { run: string; part: Part; children?: ReactNode }): ReactNode {
  const [page, setPage] = useState(0);
  const [showSecrets, setShowSecrets] = useState(false);
  const reply = useReply('test-calls.piece', { run, part, page, showSecrets });
  if (!reply) return null;
  if (!reply.ok) return <Refusal title={t('test-calls.not-loaded')} problem={reply.problem} />;
  const { text, pages } = reply.value;

  function turn(name: keyof typeof ICONS, to: number): ReactNode {
    const Icon = ICONS[name];
    const target = Math.max(0, Math.min(pages - 1, to));
    return (
      <Button
        look="link"
        aria-label={t(`test-calls.page.${name}`)}
        aria-disabled={target === page}
        onClick={() => setPage(target)}
      >
        <Icon />
      </Button>
    );
  }

  return (
    <figure className="block">
      <figcaption>
        <span>{children}</span>
        {pages > 1 && (
          <div className="pager">
            {turn('first', 0)}
            {turn('previous', page - 1)}
            {t('test-calls.page', { page: page + 1, pages })}
            {turn('next', page + 1)}
            {turn('last', pages - 1)}
          </div>
        )}
        <SecretsToggle text={text} shown={showSecrets} onToggle={setShowSecrets} />
        <CopyButton text={() => wholePart(run, part, showSecrets)} />
      </figcaption>
      <pre>{part === 'model' ? withCutMarked(text) : text}</pre>
    </figure>
  );
}
