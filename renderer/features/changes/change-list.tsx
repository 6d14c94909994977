import type { ReactNode } from 'react';
import type { ServerChanges, ToolChange } from '../../../electron/core/contract/commands/changes.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Badge } from '../../ui/badge.tsx';
import { Revealed } from '../../ui/revealed.tsx';
import '../../ui/diff.css';
import './changes-dialog.css';

const tones = { added: 'good', changed: 'warning', removed: 'neutral' } as const;

type Props = { changes: ServerChanges; actionsFor?(tool: ToolChange): ReactNode };

/** What differs in a server's instructions and in each of its tools. */
export function ChangeList({ changes: { instructions, tools }, actionsFor }: Props): ReactNode {
  return (
    <>
      {instructions && <Part title={t('changes.instructions')} lines={instructions} />}
      {tools.map((tool) => (
        <Change key={tool.name} change={tool}>
          {actionsFor?.(tool)}
        </Change>
      ))}
    </>
  );
}

function Change({ change, children }: { change: ToolChange; children: ReactNode }): ReactNode {
  const { name: tool, kind, diffs, enabled, destructive, unattended } = change;
  return (
    <section aria-label={reveal(tool)} data-off={!enabled}>
      <header>
        <h3>
          <code>
            <Revealed text={tool} />
          </code>
        </h3>
        <Badge tone={tones[kind]}>{t(`changes.${kind}`)}</Badge>
        {!enabled && <Badge>{t('changes.off')}</Badge>}
        {destructive && <Badge tone="bad">{t('tools.hint.destructive')}</Badge>}
        {unattended && <Badge tone="bad">{t('changes.runs')}</Badge>}
        {children}
      </header>
      {diffs
        .filter(({ part }) => kind !== 'removed' || part === 'description')
        .map(({ part, lines }) => (
          <Part key={part} title={t(`changes.part.${part}`)} lines={lines} />
        ))}
    </section>
  );
}

function Part({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  return (
    <figure className="diff">
      <figcaption>{title}</figcaption>
      <pre>
        {lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place.
          <span key={index} data-sign={line[0]}>
            <Revealed text={line} />
          </span>
        ))}
      </pre>
    </figure>
  );
}
