import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { TrustReview } from '../../../electron/core/contract/reports.ts';
import { Card } from '../../ui/card.tsx';

/** Spells out the characters that would hide or reorder a part of what is being reviewed. */
function spellOut(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

export function ReviewedServer({ server }: { server: TrustReview['servers'][number] }): ReactNode {
  const { name, redirect } = server;
  const facts = [
    ['from', redirect?.from],
    ['target', server.target],
    ['inherits', redirect?.inherits.join(', ')],
    ['cwd', server.cwd],
    ['helper', server.helper],
    ['reads', server.readsVariables.join(', ')],
    ['sets', server.setsVariables.join(', ')],
    ['keys', server.keys.join(', ')],
  ] as const;
  return (
    <Card tone={redirect ? 'bad' : 'neutral'} title={redirect ? t('review.redirect', { server: name }) : name}>
      {redirect && <p>{t(redirect.inherits.length > 0 ? 'review.redirect.secrets' : 'review.redirect.plain')}</p>}
      {!server.enabled && <p className="muted">{t('review.off')}</p>}
      <dl>
        {facts.map(
          ([fact, value]) =>
            value && (
              <div key={fact} data-fact={fact}>
                <dt>{t(`review.fact.${fact}`)}</dt>
                <dd>
                  <code>{spellOut(value)}</code>
                </dd>
              </div>
            ),
        )}
      </dl>
    </Card>
  );
}
