import { t } from '../core/contract/messages/index.ts';
import type { CommonOptions, Session } from './action.ts';
import { type Painted, paint } from './terminal.ts';

/** A line for each copy of Codex that is of another release than the one in use. JSON has them in `paths` only. */
export async function otherReleases({ call }: Session, { json }: CommonOptions): Promise<Painted[]> {
  if (json) return [];
  const { otherVersions } = await call('preferences.paths', {});
  return otherVersions.map((copy) => paint(t('release.other', copy), 'yellow'));
}
