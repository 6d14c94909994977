import { Argument, type Command, InvalidArgumentError } from 'commander';
import { parsePath } from '../core/contract/key-path.ts';
import { t } from '../core/contract/messages/index.ts';
import type { Report } from './action.ts';
import { paint } from './terminal.ts';

export function onOrOff(): Argument {
  return new Argument('<state>').choices(['on', 'off']);
}

export function misuse(command: Command, message: string): never {
  return command.error(t('cli.error', { message }));
}

/** The report of a command that changes one of Patchbay's own settings. */
export function savedReport(): Report {
  return { json: { outcome: 'applied', message: t('cli.saved') }, text: () => [paint(t('cli.saved'))] };
}

export function keyPath(spelled: string): string[] {
  const path = parsePath(spelled);
  if (!path) throw new InvalidArgumentError(t('cli.bad-key'));
  return path;
}
