import { SlidersHorizontal } from 'lucide-react';
import { type FocusEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolsOverview } from '../../../electron/core/contract/tools.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { edit, inScope, isQuestion } from '../../store/write.ts';
import { TextField } from '../../ui/fields.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { AddedCost } from './enforcement.tsx';
import { spellLimit } from './spell-limit.ts';

const LimitDialog = lazyPart(() => import('./limit-dialog.tsx'), 'LimitDialog');

type Props = {
  server: string;
  tool: string;
  limit: number | null;
  defaultLimit: ToolsOverview['defaultLimit'];
  disabled: boolean;
  tabIndex: number;
};

/** What was typed. Once sent, it stays in the field until the limit that it is `replacing` is gone. */
type Draft =
  | { readonly state: 'typed' | 'refused'; readonly text: string }
  | { readonly state: 'sent'; readonly text: string; readonly replacing: number | null };

export function LimitField({ server, tool, limit, defaultLimit, disabled, tabIndex }: Props): ReactNode {
  const [draft, setDraft] = useState<Draft | null>(null);
  if (draft?.state === 'sent' && draft.replacing !== limit) setDraft(null);

  async function save(): Promise<void> {
    if (!draft || draft.state === 'sent') return;
    if (draft.text === spellLimit(limit)) return setDraft(null);
    const sent: Draft = { state: 'sent', text: draft.text, replacing: limit };
    setDraft(sent);
    const reply = await edit('tools.limit', { server, tool, limit: draft.text, askCost: true, ...inScope() });
    if (reply.ok && reply.value.kind === 'applied' && reply.value.change.params.limit !== limit) return;
    const next: Draft | null = reply.ok || isQuestion(reply.problem) ? null : { state: 'refused', text: draft.text };
    setDraft((current) => (current === sent ? next : current));
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter') void save();
    if (key === 'Escape') setDraft(null);
  }

  function onBlur({ target, currentTarget, relatedTarget }: FocusEvent): void {
    // Switching to another app blurs the field too, but leaves it the active element: the number may be half typed.
    const hasLeft = document.activeElement !== target && !currentTarget.parentElement?.contains(relatedTarget);
    if (hasLeft && draft?.state === 'typed') void save();
  }

  function openOptions(): void {
    openServerDialog(server, <LimitDialog server={server} tool={tool} typed={draft?.text} />);
    setDraft(null);
  }

  return (
    <div className="limit-field">
      <TextField
        aria-label={t('limit.field', { tool })}
        aria-invalid={draft?.state === 'refused'}
        placeholder={t('limit.default', defaultLimit)}
        title={limit === null ? t(`limit.default.${defaultLimit.source}`, defaultLimit) : undefined}
        disabled={disabled}
        tabIndex={tabIndex}
        value={draft?.text ?? spellLimit(limit)}
        onChange={(event) => setDraft({ state: 'typed', text: event.target.value })}
        onFocus={(event) => event.target.select()}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      <button
        type="button"
        aria-label={t('limit.options', { tool })}
        title={t('limit.options', { tool })}
        disabled={disabled}
        tabIndex={tabIndex}
        onClick={openOptions}
        onBlur={onBlur}
      >
        <SlidersHorizontal />
      </button>
      {draft?.state === 'typed' && draft.text.trim() !== '' && <AddedCost server={server} />}
    </div>
  );
}
