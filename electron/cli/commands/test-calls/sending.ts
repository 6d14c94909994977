import { type Command, InvalidArgumentError } from 'commander';
import { parseExact } from '../../../core/contract/exact-json.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { type Fields, isFields, type WholeResult } from '../../../core/contract/test-calls.ts';
import { type Painted, paint, remark } from '../../terminal.ts';
import { addTracedCommand, type TracedOptions } from '../servers/trace.ts';

export type SendingOptions = TracedOptions & {
  readonly args?: Fields;
  readonly answer?: readonly Fields[];
  readonly showSecrets?: boolean;
};

export function jsonObject(text: string): Fields {
  let value: unknown;
  try {
    value = parseExact(text);
  } catch (error) {
    throw new InvalidArgumentError(t('cli.bad-args', { reason: (error as SyntaxError).message }));
  }
  if (!isFields(value)) throw new InvalidArgumentError(t('cli.bad-args', { reason: '' }));
  return value;
}

/** Adds a command that sends a server a request and prints its result. */
export function addSendingCommand(program: Command, usage: string, description: string): Command {
  return addTracedCommand(program, usage, description)
    .option('--answer <json>', t('test-calls.cli.option.answer'), (text, earlier: Fields[] = []) => [
      ...earlier,
      jsonObject(text),
    ])
    .option('--show-secrets', t('cli.option.show-secrets'));
}

function blockText({ kind, content, role, name = '', uri = '', mimeType }: WholeResult['blocks'][number]): Painted[] {
  const speaker = role === undefined ? [] : [paint(t('test-calls.cli.role', { role }), 'bold')];
  if (kind === 'text' || kind === 'structured') return [...speaker, paint(content)];
  const note =
    kind === 'link' ? t('test-calls.cli.link', { name, uri }) : t('cli.content-block', { type: mimeType ?? kind });
  return [...speaker, paint(note, 'dim')];
}

/** Structured content usually repeats the text, so it is printed only where it stands alone. */
export function resultText({ blocks, isMasked }: WholeResult): Painted[] {
  const plain = blocks.filter(({ kind }) => kind !== 'structured');
  if (isMasked) remark(t('test-calls.cli.masked'), 'yellow');
  return (plain.length > 0 ? plain : blocks).flatMap(blockText);
}
