import { ArrowRight, X } from 'lucide-react';
import { type FocusEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useDialog } from '../../store/dialog.ts';
import { Button } from '../../ui/button.tsx';
import { usePending } from '../../ui/pending.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';
import type { Item } from './item.ts';

const SECTIONS = ['needs', 'advice', 'dismissed', 'activity'] as const;
type Name = (typeof SECTIONS)[number];

const FIRST_ROWS = 6;

/** The places in `SECTIONS` of the pointer and of the keyboard's focus, or -1. */
const useHold = create(() => ({ pointer: -1, focus: -1 }));

type SectionProps = { name: Name; title: string; aside?: ReactNode; children?: ReactNode };

export function Section({ name, title, aside, children }: SectionProps): ReactNode {
  const place = SECTIONS.indexOf(name);

  // A section that goes away hears of no pointer or focus leaving it.
  useEffect(() => {
    const release = (held: number): number => (held === place ? -1 : held);
    return () => useHold.setState(({ pointer, focus }) => ({ pointer: release(pointer), focus: release(focus) }));
  }, [place]);

  function holdFocus({ target }: FocusEvent<HTMLElement>): void {
    useHold.setState({ focus: target.matches(':focus-visible') ? place : -1 });
  }

  return (
    <section
      className="overview-section"
      aria-label={title}
      onPointerEnter={() => useHold.setState({ pointer: place })}
      onPointerLeave={() => useHold.setState({ pointer: -1 })}
      onFocus={holdFocus}
      // A dialog gives the focus back to the button that opened it.
      onBlur={() => useDialog.getState().dialog || useHold.setState({ focus: -1 })}
    >
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

type Shown = { readonly item: Item; readonly isPast: boolean };

/**
 * Nothing moves under the pointer or the focus. While either is in this section or below it, a row that has gone stays
 * and dims. New rows join at the end, and wait if that would push down the section with the pointer.
 */
function useSteady(name: Name, items: readonly Item[], most: number): { shown: Shown[]; waiting: number } {
  const place = SECTIONS.indexOf(name);
  const isHeld = useHold(({ pointer, focus }) => Math.max(pointer, focus) >= place);
  const mayGrow = useHold(({ pointer }) => pointer <= place);
  const last = useRef<readonly Shown[]>([]);
  const kept = (isHeld ? last.current : []).map(({ item }) => {
    const current = items.find(({ id }) => id === item.id);
    return { item: current ?? item, isPast: !current };
  });
  const fresh = items.filter(({ id, isSequel }) => !isSequel && !kept.some(({ item }) => item.id === id));
  const room = mayGrow ? Math.max(0, most - kept.filter(({ isPast }) => !isPast).length) : 0;
  const shown = [...kept, ...fresh.slice(0, room).map((item) => ({ item, isPast: false }))];
  useEffect(() => {
    last.current = shown;
  });
  return { shown, waiting: Math.max(0, fresh.length - room) };
}

/** Draws nothing while it has neither rows nor anything `aside`. */
export function ItemSection({ items, aside, ...section }: SectionProps & { items: readonly Item[] }): ReactNode {
  const [most, setMost] = useState(FIRST_ROWS);
  const { shown, waiting } = useSteady(section.name, items, most);
  if (shown.length === 0 && !aside) return null;
  const more = waiting > 0 && (
    <Button look="link" onClick={() => setMost(Infinity)}>
      {t('overview.more', { count: waiting })}
    </Button>
  );
  return (
    <Section
      {...section}
      aside={
        <>
          {more}
          {aside}
        </>
      }
    >
      {shown.length > 0 && (
        <ul className="overview-rows">
          {shown.map((row) => (
            <Row key={row.item.id} {...row} />
          ))}
        </ul>
      )}
    </Section>
  );
}

export function Words({ title, subject = '', reason }: Pick<Item, 'title' | 'subject' | 'reason'>): ReactNode {
  const start = title.indexOf(subject);
  return (
    <div>
      <p>
        {title.slice(0, start)}
        {subject && <strong>{subject}</strong>}
        {title.slice(start + subject.length)}
      </p>
      <p className="muted">{reason}</p>
    </div>
  );
}

function Row({ item, isPast }: Shown): ReactNode {
  const { tone, title, body, action, dismiss } = item;
  const [pending, start] = usePending();
  return (
    <li data-past={isPast}>
      {tone && !isPast ? <ToneMark tone={tone} /> : <ArrowRight />}
      {(!isPast && body) || <Words {...item} />}
      {action && (
        <Button
          aria-description={title}
          aria-disabled={isPast || pending || tone === 'busy'}
          onClick={() => isPast || tone === 'busy' || start(action.run)}
        >
          {action.label}
        </Button>
      )}
      {dismiss && (
        <Button
          look="icon"
          title={dismiss.label}
          aria-label={dismiss.label}
          aria-description={title}
          aria-disabled={isPast}
          onClick={() => isPast || dismiss.run()}
        >
          <X />
        </Button>
      )}
    </li>
  );
}
