import { sourceOf } from '../../../electron/core/config/source.ts';
import { examine } from '../../../electron/core/features/doctor/examination.ts';
import { applySafeFixes } from '../../../electron/core/features/doctor/safe-fixes.ts';

/** The repairers on one user config that exists only in memory. */
export function diagnose(text: string | Buffer, offered: string[] | null = null) {
  const circumstances = {
    view: { codexHome: '/nowhere/codex', systemFolder: '/nowhere/system' },
    read: (file) => sourceOf(file, /codex[\\/]config\.toml$/.test(file) ? Buffer.from(text) : null),
    offeredBy: () => offered,
  };
  const { findings, apply } = examine(circumstances);
  return {
    problems: findings.map(({ problem }) => problem),
    /** What each fix makes of the file. */
    results: () => findings.map(({ remedies }) => remedies.map(({ work }) => apply([work])?.toString())),
    fixed: () => String([...applySafeFixes(circumstances).files.values()][0] ?? text),
  };
}
