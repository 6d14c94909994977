import type { ReactNode } from 'react';
import type { Input, Reply } from '../../electron/core/contract/commands/index.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../electron/core/contract/outcome.ts';
import { useReply } from '../store/reply.ts';
import { write } from '../store/write.ts';
import { Dialog } from './dialog.tsx';
import { DialogForm } from './dialog-form.tsx';
import { DryRun } from './dry-run.tsx';

type Name =
  | 'settings.change'
  | 'servers.switch'
  | 'tools.switchSeveral'
  | `definitions.${'duplicate' | 'rename' | 'move' | 'remove'}`
  | `projects.${'share' | 'reapply'}`;

type Props<N extends Name> = {
  title: string;
  action: string;
  command: N;
  input: Input<N>;
  /** Stands in for the diff while the user has yet to enter something. */
  prompt?: string;
  onDone?(): void;
  children?: ReactNode;
};

/** Shows what an edit would do, and makes it on request. */
export function EditDialog<N extends Name>(props: Props<N>): ReactNode {
  const { title, action, command, prompt, onDone, children } = props;
  const input = props.input as Input<Name>;
  const preview = useReply<Name>(command, { ...input, dryRun: true });

  async function save(): Promise<Reply<Outcome>> {
    const reply = await write<Name>(command, input);
    if (reply.ok) onDone?.();
    return reply;
  }

  return (
    <Dialog title={title}>
      <DialogForm action={action} failure={t('definitions.failed')} onSave={save}>
        {children}
        <DryRun reply={preview} prompt={prompt} />
      </DialogForm>
    </Dialog>
  );
}
