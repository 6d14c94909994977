import type { Package } from '../../config/unpinned.ts';

type Key = readonly (number | string)[];

const PYTHON =
  /^(?:(?<epoch>\d+)!)?(?<release>\d+(?:\.\d+)*)(?:[._-]?(?<stage>a|b|c|rc|alpha|beta|pre|preview)[._-]?(?<pre>\d*))?(?:(?:-(?=\d)|[._-]?(?:post|rev|r)[._-]?)(?<post>\d*))?(?:[._-]?dev[._-]?(?<dev>\d*))?(?:\+.*)?$/;

/** PEP 440: a development release, then alpha, beta and candidate, the release itself, and its post-releases. */
function pythonKeys(version: string): Key[] {
  const { epoch = 0, release = '', stage, pre, post, dev } = PYTHON.exec(version.toLowerCase())?.groups ?? {};
  const isEarliest = stage === undefined && post === undefined && dev !== undefined;
  const rank = stage === undefined ? (isEarliest ? -1 : 3) : stage[0] === 'a' ? 0 : stage[0] === 'b' ? 1 : 2;
  const numbers = release.replace(/(?:\.0+)+$/, '').split('.');
  return [
    [Number(epoch), ...numbers.map(Number)],
    [rank, Number(pre ?? 0), Number(post ?? -1), Number(dev ?? Number.POSITIVE_INFINITY)],
  ];
}

/** Semantic versioning: a prerelease comes before its release, and what follows `+` does not count. */
function npmKeys(version: string): Key[] {
  const [release = '', pre] = version.replace(/\+.*/, '').split(/-(.*)/);
  const identifiers = pre?.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part));
  return [release.split('.').map(Number), identifiers ? [0, ...identifiers] : [1]];
}

/** A number comes before a word, and a key before any that continues it. */
function compare(a: Key, b: Key): number {
  const index = a.findIndex((part, at) => part !== b[at]);
  const [left, right] = [a[index], b[index]];
  if (left === undefined || right === undefined) return a.length - b.length;
  if (typeof left !== typeof right) return typeof left === 'number' ? -1 : 1;
  return left < right ? -1 : 1;
}

export function isNewer(runner: Package['runner'], version: string, than: string): boolean {
  const keysOf = runner === 'npx' ? npmKeys : pythonKeys;
  const others = keysOf(than);
  const orders = keysOf(version).map((key, index) => compare(key, others[index] ?? []));
  return (orders.find((order) => order !== 0) ?? 0) > 0;
}
