import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { inChosenScope, write } from '../../store/write.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { NameField } from '../../ui/name-field.tsx';
import { Preview } from '../tools/limits-preview.tsx';

function describeInstalled(name: string, [version, ...others]: readonly string[]): string {
  if (version === undefined) return t('version-unknown', { name });
  if (others.length === 0) return t('pin.found', { version });
  return t('version-ambiguous', { name, versions: [version, ...others].join(', ') });
}

export function PinDialog({ server, name }: { server: string; name: string }): ReactNode {
  const offer = useReply('changes.package', { server });
  const installed = offer?.ok ? offer.value.installed : [];
  const [typed, setTyped] = useState<string>();
  const version = typed ?? (installed.length === 1 ? installed.join() : '');
  const input = { server, version, ...inChosenScope() };
  const preview = useReply('changes.pin', { ...input, dryRun: true });
  return (
    <Dialog title={t('pin.title', { name })}>
      <DialogForm action={t('pin.do')} failure={t('changes.failed')} onSave={() => write('changes.pin', input)}>
        <NameField label={t('pin.version')} value={version} onChange={setTyped} />
        <p className="muted">{offer ? describeInstalled(name, installed) : t('pin.looking')}</p>
        <Preview reply={version ? preview : null} />
      </DialogForm>
    </Dialog>
  );
}
