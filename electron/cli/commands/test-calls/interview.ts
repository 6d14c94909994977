import { createInterface } from 'node:readline/promises';
import { fieldFault } from '../../../core/contract/answer-faults.ts';
import type { Answer } from '../../../core/contract/commands/test-calls.ts';
import { describeProblem } from '../../../core/contract/describe.ts';
import { parseExact, stringifyExact } from '../../../core/contract/exact-json.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { type Property, rootShape, type Shape, withoutNull } from '../../../core/contract/schema-shape.ts';
import type { Fields, Question } from '../../../core/contract/test-calls.ts';
import { paint, remark } from '../../terminal.ts';

type AskLine = (prompt: string) => Promise<string>;

function labelsOf(shape: Shape): string[] {
  if (shape.kind === 'choice') return shape.options.map(({ label }) => label);
  return shape.kind === 'array' && shape.item(0).kind === 'choice' ? labelsOf(shape.item(0)) : [];
}

/** Text that is no value of this shape stays text, for the check to name what is wrong with it. */
function parse(shape: Shape, typed: string): unknown {
  if (shape.kind === 'string') return typed;
  if (shape.kind === 'array') return typed.split(',').map((item, index) => parse(shape.item(index), item.trim()));
  if (shape.kind === 'choice') {
    const chosen = shape.options.find(({ label, value }) => [label, value].includes(typed));
    return chosen ? chosen.value : typed;
  }
  try {
    return parseExact(typed);
  } catch {
    return typed;
  }
}

async function askField(askLine: AskLine, property: Property): Promise<unknown> {
  const { name, shape: declared, required } = property;
  const shape = withoutNull(declared);
  const { description, default: preset } = shape.schema;
  const labels = labelsOf(shape);
  if (typeof description === 'string') remark(description, 'dim');
  if (labels.length > 0)
    remark(
      t(shape.kind === 'array' ? 'test-calls.cli.some-of' : 'test-calls.cli.one-of', { options: labels.join(', ') }),
      'dim',
    );
  const prompt =
    preset == null
      ? t(required ? 'test-calls.cli.field' : 'test-calls.cli.field-optional', { name })
      : t('test-calls.cli.field-default', { name, preset: stringifyExact(preset) });
  for (;;) {
    const typed = await askLine(prompt);
    const value = typed === '' ? (preset ?? undefined) : parse(shape, typed);
    const fault = fieldFault(property, value);
    if (!fault) return value;
    remark(describeProblem(fault), 'yellow');
  }
}

async function askFields(askLine: AskLine, schema: Fields): Promise<Fields> {
  const shape = rootShape(schema);
  const entries: [string, unknown][] = [];
  for (const property of shape.kind === 'object' ? shape.properties() : []) {
    entries.push([property.name, await askField(askLine, property)]);
  }
  return Object.fromEntries(entries);
}

/** Puts a server's question to the person at the terminal. Ending the input dismisses it. */
export async function interview(question: Question, withdrawn: AbortSignal): Promise<Answer> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal: withdrawn });
  const typed = lines[Symbol.asyncIterator]();
  lines.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));

  async function askLine(prompt: string): Promise<string> {
    lines.setPrompt(paint(prompt));
    lines.prompt();
    const { done, value } = await typed.next();
    if (done) throw new Error('The input has ended');
    return value;
  }

  try {
    if (!/^\s*y/i.test(await askLine(t(`test-calls.cli.ask-${question.mode}`)))) return { action: 'decline' };
    return {
      action: 'accept',
      content: question.mode === 'form' ? await askFields(askLine, question.schema) : undefined,
    };
  } catch {
    return { action: 'cancel' };
  } finally {
    lines.close();
  }
}
