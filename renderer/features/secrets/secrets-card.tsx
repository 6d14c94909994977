import { type ReactNode, useState } from 'react';
import type { ApiKey } from '../../../electron/core/contract/commands/secrets.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { spellPath } from '../../../electron/core/contract/key-path.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision, useLocked } from '../../store/snapshot.ts';
import { edit } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import './secrets.css';

/** The server's literal secrets, each with its way out of the config, and then what history still holds of them. */
export function SecretsCard({ server }: { server: string }): ReactNode {
  const [purges, setPurges] = useState(0);
  const revision = useConfigRevision();
  const listed = useReply('secrets.list', { server }, revision);
  const inHistory = useReply('secrets.purge', { server, dryRun: true }, `${revision}:${purges}`);
  const secrets = listed?.ok ? listed.value : [];
  const count = inHistory?.ok ? inHistory.value.entries : 0;
  const inProject = secrets.some(({ layer }) => layer.kind === 'project');
  return (
    <>
      {secrets.length > 0 && (
        <Card
          tone={inProject ? 'bad' : 'warning'}
          title={t(inProject ? 'secrets.title-project' : 'secrets.title', { count: secrets.length })}
        >
          <p>{t(inProject ? 'secrets.why-project' : 'secrets.why')}</p>
          <ul className="secrets">
            {secrets.map((secret) => (
              <SecretRow key={spellPath(secret.path)} secret={secret} />
            ))}
          </ul>
        </Card>
      )}
      {count > 0 && (
        <Card tone="neutral" title={t('secrets.title-history')}>
          <p>{t('secrets.in-history', { count })}</p>
          <Button onClick={() => edit('secrets.purge', { server }).then(() => setPurges(purges + 1))}>
            {t('secrets.purge')}
          </Button>
        </Card>
      )}
    </>
  );
}

function SecretRow({ secret: { server, path, move } }: { secret: ApiKey }): ReactNode {
  const locked = useLocked();
  const key = spellPath(path);
  return (
    <li>
      <code>{key}</code>
      <span className="muted">{'obstacle' in move ? describeProblem(move.obstacle) : t('secrets.becomes', move)}</span>
      {'variable' in move && (
        <Button
          aria-label={t('secrets.move-one', { key })}
          disabled={locked}
          onClick={() => edit('secrets.move', { server, path: [...path] })}
        >
          {t('secrets.move')}
        </Button>
      )}
    </li>
  );
}
