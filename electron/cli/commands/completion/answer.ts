import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { approvalModes } from '../../../core/contract/keys.ts';
import { run, type Session } from '../../action.ts';
import { paint } from '../../terminal.ts';
import { insertions, splitLine } from './bash.ts';
import { type Position, positionAfter } from './position.ts';
import { type Shell, WANTS_FILES } from './scripts.ts';

type Offer = { readonly value: string; readonly about: string };

const FILE_SLOTS = ['file', 'output', 'project', 'command', 'codex', 'codex-home'];

/** Reads the config and the tools as last seen. It starts no server. */
async function namesFor({ command, slot, given }: Position, { call }: Session): Promise<readonly string[]> {
  const named = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);
  if (slot?.argChoices) return slot.argChoices;
  switch (slot?.name()) {
    case 'server':
    case 'servers':
      return named(await call('servers.list', {}));
    case 'tool':
    case 'tools': {
      const tools = named(await call('tools.list', { server: given.get('server') ?? '' }));
      return command.name() === 'approval' ? [...tools, ...approvalModes, 'default'] : tools;
    }
    case 'mode':
      return [...approvalModes, 'default'];
    case 'profile':
      return (await call('projects.options', {})).profiles;
    default:
      return [];
  }
}

async function offersAt(position: Position, current: string, session: Session): Promise<Offer[]> {
  const { command, takesOptions } = position;
  const help = command.createHelp();
  if (takesOptions && current.startsWith('-'))
    return help.visibleOptions(command).map(({ long = '', description }) => ({ value: long, about: description }));
  const commands = help.visibleCommands(command).map((one) => ({ value: one.name(), about: one.description() }));
  const names = (await namesFor(position, session))
    // A name that a terminal cannot show, or that would be taken for an option, is not offered.
    .filter((name) => paint(name) === name && !/[\t\n]/.test(name) && !(takesOptions && name.startsWith('-')));
  return [...commands, ...names.map((value) => ({ value, about: '' }))];
}

/** Prints what can follow. Bash sends its line and the part it would replace; the others send their words. */
export function answer(program: Command, shell: Shell, sent: readonly string[]): Promise<void> {
  const [line = '', tail = ''] = sent;
  const words = shell === 'bash' ? splitLine(line.trimStart()).words.slice(1) : sent;
  const current = words.at(-1) ?? '';
  const position = positionAfter(program, words.slice(0, -1));
  const { slot, given } = position;
  const project = resolve(given.get('project')?.replace(/^~(?=\/|$)/, () => homedir()) ?? '');

  function spell(offers: readonly Offer[]): string[] {
    const values = offers.map(({ value }) => value);
    if (shell === 'bash') return insertions(line, tail, values);
    if (shell === 'fish') return offers.map(({ value, about }) => `${value}\t${about}`);
    return offers.map(({ value, about }) => value.replace(/[\\:]/g, '\\$&') + (about && `:${about}`));
  }

  return run({ project, profile: given.get('profile') }, async (session) => {
    const offers = await offersAt(position, current, session);
    return {
      json: null,
      text: () => spell(offers).map((offer) => paint(offer)),
      exitCode: offers.length === 0 && FILE_SLOTS.includes(slot?.name() ?? '') ? WANTS_FILES : undefined,
    };
  });
}
