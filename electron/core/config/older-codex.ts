import { spellPath } from '../contract/key-path.ts';
import { type ServerKey, type Shape, serverKeys, serverShape } from '../contract/keys.ts';
import { type KeyPath, type Problem, problem, warning } from '../contract/problem.ts';
import { compareReleases, OLDEST_CODEX, SINCE, supports } from '../contract/releases.ts';
import { someNames } from '../contract/some-names.ts';
import type { Stack } from './layers.ts';
import type { Server } from './server.ts';
import { type Fault, rootShape } from './shapes.ts';
import { isTable, type TomlTable, type TomlValue } from './toml/values.ts';

const configShape: Shape = {
  kind: 'table',
  keys: { ...rootShape.keys, mcp_servers: { kind: 'map', of: serverShape } },
};

/** Something in a config that came with a later release. Codex ignores such a key, but such a value is fatal. */
type Newer = { readonly path: KeyPath; readonly since: string; readonly value?: string };

function shapeAt(shape: Shape, key: string): Shape | undefined {
  if (shape.kind === 'table') return Object.hasOwn(shape.keys, key) ? shape.keys[key] : undefined;
  return 'of' in shape ? shape.of : undefined;
}

function valueSince(value: TomlValue, shape: Shape): string | undefined {
  if (shape.kind === 'name-or-table') return isTable(value) ? shape.tableSince : undefined;
  const isChoice = shape.kind === 'choice' && typeof value === 'string' && shape.values.includes(value);
  return isChoice ? shape.valuesSince?.[value] : undefined;
}

function* newerIn(version: string, value: TomlValue, shape: Shape, path: KeyPath): Generator<Newer> {
  const since = valueSince(value, shape);
  if (shape.since && !supports(version, shape.since)) yield { path, since: shape.since };
  else if (since && !supports(version, since)) yield { path, since, value: isTable(value) ? '{ … }' : `"${value}"` };
  else if (isTable(value) || Array.isArray(value)) {
    for (const [key, item] of Object.entries(value)) {
      const inner = shapeAt(shape, key);
      if (inner) yield* newerIn(version, item, inner, [...path, key]);
    }
  }
}

function newerThan(version: string | undefined, merged: TomlTable): Newer[] {
  return version ? [...newerIn(version, merged, configShape, [])] : [];
}

/** The values that the Codex in use is too old to load. */
export function tooNewValues({ view: { olderCodex: version = '' } }: Stack, merged: TomlTable): Fault[] {
  return newerThan(version, merged).flatMap(({ path, since, value }) =>
    value ? { path, problem: problem('value-too-new', { key: spellPath(path), value, version, since }) } : [],
  );
}

/** Names the keys that the Codex in use is too old to read, of those that `counts`. */
export function tooNewKeys(
  { view: { olderCodex: version = '' }, merged }: Stack & { readonly merged: TomlTable },
  counts: (path: KeyPath) => boolean = () => true,
): Problem | undefined {
  const ignored = newerThan(version, merged).filter(({ path, value }) => !value && counts(path));
  const [since] = ignored.map((key) => key.since).sort((a, b) => compareReleases(b, a));
  if (!since) return undefined;
  const keys = someNames([...new Set(ignored.map(({ path }) => path.at(-1) ?? ''))]);
  return warning('key-too-new', { keys, version, since });
}

/** Says so if the Codex in use is too old to read one of these files, being a profile's. */
export function tooNewProfile({ view, layers }: Stack, files?: readonly string[]): Problem | undefined {
  const { olderCodex: version = '' } = view;
  const unread = layers.find(({ kind, file, bytes }) => kind === 'profile' && bytes && (files?.includes(file) ?? true));
  if (!unread || supports(view.olderCodex, SINCE.profileFiles)) return undefined;
  return warning('key-too-new', { keys: unread.file, version, since: SINCE.profileFiles });
}

/** What there is to know about using this config with a Codex that is not the newest. */
export function olderCodexWarnings(config: Stack & { readonly merged: TomlTable }): Problem[] {
  const { olderCodex: version = '' } = config.view;
  const isTooOld = !supports(config.view.olderCodex, OLDEST_CODEX);
  return [
    isTooOld ? warning('codex-too-old', { version, oldest: OLDEST_CODEX }) : [],
    tooNewKeys(config) ?? [],
    tooNewProfile(config) ?? [],
  ].flat();
}

/** A server's settings without the keys that this release ignores. */
export function settingsReadBy(version: string | undefined, settings: Server['settings']): Server['settings'] {
  const keys: Readonly<Record<string, ServerKey>> = serverKeys;
  const read = Object.entries(settings).filter(([key]) => supports(version, keys[key]?.since));
  return Object.fromEntries(read) as Server['settings'];
}
