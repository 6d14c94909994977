import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';

type Props = { label: string; limit: number | null; disabled: boolean; onSave(text: string): Promise<Reply<Outcome>> };

/** What was typed. Once sent, it stays in the field until the limit that it is `replacing` is gone. */
type Draft =
  | { readonly state: 'typed' | 'refused'; readonly text: string }
  | { readonly state: 'sent'; readonly text: string; readonly replacing: number | null };

export function LimitField({ label, limit, disabled, onSave }: Props): ReactNode {
  const [draft, setDraft] = useState<Draft | null>(null);
  if (draft?.state === 'sent' && draft.replacing !== limit) setDraft(null);
  const saved = limit === null ? '' : t('window.limit.value', { limit });

  async function save(): Promise<void> {
    if (!draft || draft.state === 'sent') return;
    if (draft.text === saved) return setDraft(null);
    const sent: Draft = { state: 'sent', text: draft.text, replacing: limit };
    setDraft(sent);
    const reply = await onSave(draft.text);
    if (reply.ok && reply.value.kind === 'applied') return;
    const next: Draft | null = reply.ok ? null : { state: 'refused', text: draft.text };
    setDraft((current) => (current === sent ? next : current));
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter') void save();
    if (key === 'Escape') setDraft(null);
  }

  return (
    <input
      className="limit-field"
      type="text"
      inputMode="numeric"
      spellCheck={false}
      aria-label={label}
      aria-invalid={draft?.state === 'refused'}
      placeholder={t('window.limit.default')}
      disabled={disabled}
      value={draft?.text ?? saved}
      onChange={(event) => setDraft({ state: 'typed', text: event.target.value })}
      onKeyDown={onKeyDown}
      // Switching to another app blurs the field too, but leaves it the active element: the number may be half typed.
      onBlur={(event) => draft?.state === 'typed' && document.activeElement !== event.target && save()}
    />
  );
}
