import { type ReactNode, useState } from 'react';
import type { ApiKey } from '../../../electron/core/contract/api-keys.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { spellPath } from '../../../electron/core/contract/key-path.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/revision.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { edit } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import './keys.css';

/** The server's literal secrets, each with its way out of the config, and then what history still holds of them. */
export function KeysCard({ server }: { server: string }): ReactNode {
  const [purges, setPurges] = useState(0);
  const revision = useConfigRevision();
  const listed = useReply('keys.list', { server }, revision);
  const inHistory = useReply('keys.inHistory', { server }, `${revision}:${purges}`);
  const keys = listed?.ok ? listed.value : [];
  const count = inHistory?.ok ? inHistory.value : 0;
  const inProject = keys.some(({ layer }) => layer.kind === 'project');
  return (
    <>
      {keys.length > 0 && (
        <Card
          tone={inProject ? 'bad' : 'warning'}
          title={t(inProject ? 'keys.title-project' : 'keys.title', { count: keys.length })}
        >
          <p>{t(inProject ? 'keys.why-project' : 'keys.why')}</p>
          <ul className="keys">
            {keys.map((key) => (
              <KeyRow key={spellPath(key.path)} apiKey={key} />
            ))}
          </ul>
        </Card>
      )}
      {count > 0 && (
        <Card tone="neutral" title={t('keys.title-history')}>
          <p>{t('keys.in-history', { count })}</p>
          <Button onClick={() => run('keys.purge', { server }).then(() => setPurges(purges + 1))}>
            {t('keys.purge')}
          </Button>
        </Card>
      )}
    </>
  );
}

function KeyRow({ apiKey: { server, path, move } }: { apiKey: ApiKey }): ReactNode {
  const locked = useLocked();
  const key = spellPath(path);
  return (
    <li>
      <code>{key}</code>
      <span className="muted">{'obstacle' in move ? describeProblem(move.obstacle) : t('keys.becomes', move)}</span>
      {'variable' in move && (
        <Button
          aria-label={t('keys.move-one', { key })}
          disabled={locked}
          onClick={() => edit('keys.move', { server, path: [...path] })}
        >
          {t('keys.move')}
        </Button>
      )}
    </li>
  );
}
