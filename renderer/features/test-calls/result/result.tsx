import { type ReactNode, useState } from 'react';
import { describeProblem } from '../../../../electron/core/contract/describe.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { RunReport } from '../../../../electron/core/contract/test-calls.ts';
import { useReply } from '../../../store/reply.ts';
import { useSnapshot } from '../../../store/snapshot.ts';
import { Button } from '../../../ui/button.tsx';
import { keyboardScroller } from '../../../ui/scroller.ts';
import { Tabs } from '../../../ui/tabs.tsx';
import { ToneMark } from '../../../ui/tone-mark.tsx';
import { DenialOffer } from '../../sandbox/denial-offer.tsx';
import { LimitDialog } from '../../tools/limit-dialog.tsx';
import { type Subject, stepAside } from '../run.ts';
import { BlockView } from './block.tsx';
import { PagedText } from './paged-text.tsx';
import './result.css';

type WeightProps = { server: string; tool: string; run: string; revision: unknown };

function WeightBar({ server, tool, run, revision }: WeightProps): ReactNode {
  const reply = useReply('test-calls.weigh', { run }, revision);
  if (!reply?.ok) return <div className="weight" />;
  const { tokens, limit, source, truncated, toolLimit, limitBinds, proposed } = reply.value;
  const fate = truncated ? 'cut' : tokens > limit ? 'allowed' : 'whole';
  return (
    <div className="weight" data-tone={truncated ? 'warning' : 'busy'}>
      <progress aria-label={t('test-calls.weight')} value={tokens} max={limit} />
      <Button
        look="link"
        onClick={() => stepAside(server, <LimitDialog server={server} tool={tool} proposed={proposed} />)}
      >
        {t('test-calls.weight.set')}
      </Button>
      <p>
        {t(`test-calls.weight.${source}`, { tokens, limit })}{' '}
        <strong data-fate={fate}>{t(`test-calls.weight.${fate}`)}</strong>{' '}
        {toolLimit !== null && !limitBinds && t('test-calls.weight.not-binding', { toolLimit })}
      </p>
    </div>
  );
}

const LABELS = {
  blocks: 'test-calls.result',
  json: 'test-calls.result.json',
  model: 'test-calls.result.model',
} as const;

type View = keyof typeof LABELS;
type Props = { subject: Subject; run: string; report: RunReport };

function useRevision(server: string): string | undefined {
  return useSnapshot(({ servers }) => servers.find(({ name }) => name === server)?.revision);
}

export function Result({ subject, run, report }: Props): ReactNode {
  const [view, setView] = useState<View>('blocks');
  const { ms, isError, blocks, moreBlocks, warnings } = report;
  const isTool = subject.kind === 'tool';
  const views: View[] = isTool ? ['blocks', 'json', 'model'] : ['blocks', 'json'];
  const revision = useRevision(subject.server);
  return (
    <div className="result">
      <h3 aria-live="polite">
        <ToneMark tone={isError ? 'bad' : 'good'} />
        {t(isError ? 'test-calls.result.error' : 'test-calls.result.done', { ms })}
      </h3>
      {warnings.map((warning) => (
        <p key={warning.code} className="result-warning">
          {describeProblem(warning)} <DenialOffer problem={warning} show={stepAside} />
        </p>
      ))}
      {isTool && <WeightBar server={subject.server} tool={subject.name} run={run} revision={revision} />}
      <Tabs<View> tabs={views.map((id) => ({ id, label: t(LABELS[id]) }))} chosen={view} onChoose={setView}>
        <div key={view} className="result-body" ref={keyboardScroller}>
          {view === 'json' && <PagedText run={run} part="json" />}
          {view === 'model' && <ModelView key={revision} run={run} />}
          {view === 'blocks' && (
            <>
              {blocks.length === 0 && <p className="muted">{t('test-calls.result.empty')}</p>}
              {[...blocks.entries()].map(([index, block]) => (
                <BlockView key={index} run={run} index={index} block={block} />
              ))}
              {moreBlocks > 0 && <p className="muted">{t('test-calls.result.more', { count: moreBlocks })}</p>}
            </>
          )}
        </div>
      </Tabs>
    </div>
  );
}

function ModelView({ run }: { run: string }): ReactNode {
  const reply = useReply('test-calls.weigh', { run });
  return (
    <PagedText run={run} part="model">
      {reply?.ok && !reply.value.limitBinds && t('test-calls.result.model-script')}
    </PagedText>
  );
}
