import type { ReactNode } from 'react';
import type { Topic } from '../../../electron/core/contract/commands/overview.ts';
import type { Tone } from '../../../electron/core/contract/describe.ts';

type Action = { readonly label: string; run(): unknown };

/** A row of the Overview: what is the matter, why it matters, and the one thing to do about it. */
export type Item = {
  /** It stays the same while the words change. */
  readonly id: string;
  /** Advice has none. */
  readonly tone?: Tone;
  readonly title: string;
  /** The name in the title that stands out. */
  readonly subject?: string;
  readonly reason: string;
  readonly action?: Action;
  /** Stands in for the words and the action, where those have to be fetched. */
  readonly body?: ReactNode;
  /** Puts the row away. */
  readonly dismiss?: Action;
  /** It only takes over the row of the same `id`, for as long as that has to stay. */
  readonly isSequel?: boolean;
};

export type Wording = Pick<Item, 'title' | 'subject' | 'reason' | 'action'>;

/** What is worth doing. Where several servers have `unused` tools, one row gives the total. */
export type Advice = Wording & { readonly topic: Topic; readonly unused?: Unused };

/** Without `tools`, it is the whole server. */
export type Unused = { readonly server: string; readonly tools?: readonly string[]; readonly tokens: number };
