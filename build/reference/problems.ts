import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { en, isProblemCode } from '../../electron/core/contract/messages/en/index.ts';
import { isMessageKey, type ProblemCode } from '../../electron/core/contract/messages/index.ts';
import { fixIdsFor } from '../../electron/core/features/diagnosis/fixes/remedies.ts';
import { capitalised, code, codes, prose, table } from './markdown.ts';

type Parts = ReturnType<IntlMessageFormat['getAst']>;
type Messages = Readonly<Record<string, string>>;

const folder = new URL('../../electron/core/contract/messages/en/', import.meta.url);

/** The files of messages that come first. Any other follows under its own name. */
const TITLES: Messages = {
  'server-problems': 'Servers that fail',
  'config-problems': 'Configs that are broken or misleading',
  refusals: 'Refusals and questions',
  notes: 'Notes on an edit',
  'test-calls': 'Test calls',
};

/** A message in its most general wording, with the name of each value in its place. */
function worded(parts: Parts, count = ''): string {
  const words = parts.map((part) => {
    if (!('value' in part)) return count;
    if (part.type === 0) return prose(part.value);
    const name = `*${part.value}*`;
    return 'options' in part ? worded(part.options.other?.value ?? [], 'pluralType' in part ? name : count) : name;
  });
  return words.join('');
}

function sample(key: string): string {
  if (!isMessageKey(key)) return '';
  return worded(new IntlMessageFormat(en[key], 'en', undefined, { ignoreTag: true }).getAst());
}

const COLUMNS: Readonly<Record<string, (problem: ProblemCode) => string>> = {
  Code: code,
  Says: sample,
  Advice: (problem) => sample(`advice.${problem}`),
  Fixes: (problem) => codes(fixIdsFor(problem)),
};

async function section(name: string): Promise<string[]> {
  const tables: Record<string, Messages> = await import(new URL(`${name}.ts`, folder).href);
  const found = Object.values(tables).flatMap(Object.keys).filter(isProblemCode).sort();
  if (found.length === 0) return [];
  const columns = Object.entries(COLUMNS).filter(([, cell]) => found.some(cell));
  const heads = columns.map(([head]) => head);
  const rows = found.map((one) => columns.map(([, cell]) => cell(one)));
  return [`## ${TITLES[name] ?? capitalised(name.replace(/-problems$/, ''))}`, table(heads, rows)];
}

export async function problemsPage(): Promise<string[]> {
  const files = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
  const names = [...new Set([...Object.keys(TITLES), ...files.sort()])].filter(
    (name) => name !== 'index' && files.includes(name),
  );
  return [
    '# Problem codes',
    'Every failure, warning and refusal has a code, which is `code` in [JSON](commands.md#json). Codes are stable; their wording is not. A word in italics stands for a value, and is its name in the problem’s `params`. `patchbay check` and `patchbay doctor` print the fixes that apply to your case, and `patchbay fix SERVER ID` applies one of those listed here.',
    ...(await Promise.all(names.map(section))).flat(),
  ];
}
