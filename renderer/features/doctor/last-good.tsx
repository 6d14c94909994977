import { History } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { DoctorReport } from '../../../electron/core/contract/commands/doctor.ts';
import { describeAge } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useAgeing } from '../../store/clock.ts';
import { Button } from '../../ui/button.tsx';
import { ApplyButton, FixPreview } from './fix-preview.tsx';

export function LastGood({ file, at, fix }: DoctorReport['lastGood'][number]): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const title = useAgeing((now) => t('doctor.last-good.seen', { age: describeAge(at, now) }));
  return (
    <section className="finding last-good" aria-labelledby={id}>
      <header>
        <History />
        <div>
          <h3 id={id}>{title}</h3>
          <code className="muted">{file}</code>
        </div>
        <Button look="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t('doctor.last-good.diff')}
        </Button>
        <ApplyButton fix={fix}>{t('doctor.restore')}</ApplyButton>
      </header>
      {isOpen && <FixPreview fix={fix} file={file} />}
    </section>
  );
}
