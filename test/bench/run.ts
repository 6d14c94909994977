import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import type { Row } from './measure.ts';

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no measure named ${unknown}. The measures are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}`);
const rows: Row[] = [];
for (const name of asked.length > 0 ? asked : known) {
  console.error(`Measuring ${name}…`);
  rows.push(...(await (await import(`./${name}.bench.ts`)).measure()));
}

const holds = ({ value, floor, target }: Row) => value <= floor * target;
const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;
const header = ['Measure', 'Patchbay', 'Floor', 'Ratio', 'Target', 'Holds'];
const cells = rows.map((row) => [
  row.name,
  `${figure(row.value)} ${row.unit}`,
  `${figure(row.floor)} ${row.unit}, ${row.floorName}`,
  `${(row.value / row.floor).toFixed(2)}x`,
  ...(Number.isFinite(row.target) ? [`${row.target}x`, holds(row) ? 'yes' : 'NO'] : ['none', '']),
]);
const widths = header.map((title, column) => Math.max(title.length, ...cells.map((line) => line[column].length)));
console.log();
for (const line of [header, widths.map((width) => '-'.repeat(width)), ...cells]) {
  console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}
process.exitCode = rows.every(holds) ? 0 : 1;
