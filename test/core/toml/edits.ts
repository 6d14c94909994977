import type { Edit } from '../../../electron/core/config/toml/edit.ts';

const split = (path: string | string[]) => (typeof path === 'string' ? path.split('.') : path);

export const set = (path: string | string[], value): Edit => ({ op: 'set', path: split(path), value });
export const remove = (path: string | string[]): Edit => ({ op: 'remove', path: split(path) });
export const rename = (path: string | string[], to: string): Edit => ({ op: 'rename', path: split(path), to });
export const copy = (path: string | string[], text: string, from: string | string[]): Edit => ({
  op: 'copy',
  path: split(path),
  from: { text, path: split(from) },
});
