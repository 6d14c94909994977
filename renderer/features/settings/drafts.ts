import { create } from 'zustand';
import { type Draft, emptyDraft } from './draft.ts';

/** Unsaved settings by server `id`, and under undefined the top level's. They outlive the form that shows them. */
const useDrafts = create<{ drafts: ReadonlyMap<string | undefined, Draft> }>(() => ({ drafts: new Map() }));

export function useDraft(id: string | undefined): Draft {
  return useDrafts(({ drafts }) => drafts.get(id) ?? emptyDraft);
}

export function keepDraft(id: string | undefined, draft: Draft): void {
  useDrafts.setState(({ drafts }) => ({ drafts: new Map(drafts).set(id, draft) }));
}

export function moveDraft(from: string, to: string): void {
  const draft = useDrafts.getState().drafts.get(from) ?? emptyDraft;
  keepDraft(from, emptyDraft);
  keepDraft(to, draft);
}
