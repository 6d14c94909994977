import type { Command } from 'commander';
import { t } from '../../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, type Report, run, type Session } from '../../action.ts';
import { remark } from '../../terminal.ts';

export type TracedOptions = CommonOptions & { readonly trace?: boolean };

/** Adds a command that starts servers, and so takes `--trace`. */
export function addTracedCommand(program: Command, usage: string, description: string): Command {
  return addCommand(program, usage, description).option('--trace', t('test-calls.cli.option.trace'));
}

/** Prints the servers' logs as they grow. Returns the function that prints the rest and stops. */
function follow({ call, subscribe }: Session): () => Promise<void> {
  const began = Date.now();
  const printed = new Map<string, number>();
  let turn = Promise.resolve();

  async function catchUp(server: string): Promise<void> {
    for (const { id, at, kind, text, hasPayload } of await call('test-calls.log', {
      server,
      after: printed.get(server),
    })) {
      const payload = hasPayload ? await call('test-calls.payload', { server, line: id, compact: true }) : null;
      const columns = [`${at - began} ms`.padStart(9), server, t(`window.log.kind.${kind}`).padEnd(6), text];
      remark([...columns, payload ?? ''].join('  ').trimEnd(), 'dim');
      printed.set(server, id);
    }
  }

  const unsubscribe = subscribe((event) => {
    if (event.type === 'log') turn = turn.then(() => catchUp(event.server));
  });
  return async () => {
    unsubscribe();
    await turn;
    for (const { name } of (await call('snapshot', {})).servers) await catchUp(name);
  };
}

/** Runs a command, and with `--trace` shows on stderr what passes between Patchbay and the servers. */
export function runTraced(options: TracedOptions, command: (session: Session) => Promise<Report>): Promise<void> {
  return run(options, (session) => {
    const finish = options.trace ? follow(session) : undefined;
    return command(session).finally(finish);
  });
}
