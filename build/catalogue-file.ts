import { readFileSync } from 'node:fs';

/** The messages of a JSON file that has one on each line. Only those that are asked for are parsed. */
export function catalogueIn(file: string): Record<string, string | undefined> {
  const json = readFileSync(file);
  function find(key: string): string | undefined {
    const label = `\n\t"${key}": `;
    const at = json.indexOf(label);
    if (at < 0) return undefined;
    return JSON.parse(json.toString('utf8', at + label.length, json.indexOf('\n', at + 1)).replace(/,$/, ''));
  }
  return new Proxy(Object.create(null), { get: (found, key: string) => (found[key] ??= find(key)) });
}
