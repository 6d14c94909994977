import { createInterface } from 'node:readline/promises';
import type { Answer } from '../../../core/contract/commands/test-calls.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { fits, type Property, rootShape, type Shape, withoutNull } from '../../../core/contract/schema-shape.ts';
import type { Fields, Question } from '../../../core/contract/test-calls.ts';
import { paint, remark } from '../../terminal.ts';
import { inexactNumber } from './exact-numbers.ts';

type AskLine = (prompt: string) => Promise<string>;

function labelsOf(shape: Shape): string[] {
  if (shape.kind === 'choice') return shape.options.map(({ label }) => label);
  return shape.kind === 'array' && shape.item(0).kind === 'choice' ? labelsOf(shape.item(0)) : [];
}

/** Undefined for text that is no value of this shape. */
function parse(shape: Shape, typed: string): unknown {
  if (shape.kind === 'string') return typed;
  if (shape.kind === 'choice') return shape.options.find(({ label, value }) => [label, value].includes(typed))?.value;
  if (shape.kind === 'array') {
    const items = typed.split(',').map((item, index) => parse(shape.item(index), item.trim()));
    return items.includes(undefined) ? undefined : items;
  }
  if (inexactNumber(typed)) return undefined;
  try {
    const value = JSON.parse(typed);
    return fits(shape, value) && (shape.schema.type !== 'integer' || Number.isInteger(value)) ? value : undefined;
  } catch {
    return undefined;
  }
}

async function askField(askLine: AskLine, { name, shape: declared, required }: Property): Promise<unknown> {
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
      : t('test-calls.cli.field-default', { name, preset: JSON.stringify(preset) });
  for (;;) {
    const typed = await askLine(prompt);
    const value = typed === '' ? (preset ?? undefined) : parse(shape, typed);
    if (value !== undefined || (typed === '' && !required)) return value;
    const number = inexactNumber(typed);
    remark(
      number ? t('test-calls.cli.inexact-number', { number }) : t('test-calls.cli.field-invalid', { name }),
      'yellow',
    );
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
