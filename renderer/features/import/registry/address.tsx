import { type ReactNode, useState } from 'react';
import { describeProblem } from '../../../../electron/core/contract/describe.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../../electron/core/contract/problem.ts';
import { client } from '../../../store/client.ts';
import { useReply } from '../../../store/reply.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import './registry.css';

export function Address({ onChange, onRefresh }: { onChange?(): void; onRefresh?(): void }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const reply = useReply('import.registry.address', {}, typed === null);
  if (!reply?.ok) return null;
  const { address, isDefault } = reply.value;

  async function save(wanted: string): Promise<void> {
    const saved = await client.call('import.registry.setAddress', { address: wanted });
    setProblem(saved.ok ? null : saved.problem);
    if (!saved.ok) return;
    setTyped(null);
    onChange?.();
  }

  if (typed === null) {
    return (
      <div className="registry-address">
        <span className="one-line muted" title={address}>
          {address.replace(/^https:\/\//, '')}
        </span>
        <Button look="link" onClick={() => setTyped(isDefault ? '' : address)}>
          {t('registry.address.change')}
        </Button>
        {onRefresh && (
          <Button look="link" onClick={onRefresh}>
            {t('registry.refresh')}
          </Button>
        )}
      </div>
    );
  }
  return (
    <form
      className="registry-address"
      onSubmit={(event) => {
        event.preventDefault();
        void save(typed);
      }}
    >
      <TextField
        autoFocus
        aria-label={t('registry.address')}
        aria-invalid={problem !== null}
        placeholder={t('registry.address.hint')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit">{t('registry.address.save')}</Button>
      {problem && <p role="alert">{describeProblem(problem)}</p>}
    </form>
  );
}
