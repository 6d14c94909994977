import { type ReactNode, useId, useState } from 'react';
import type { ChosenStore } from '../../../electron/core/contract/api-keys.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { useReply } from '../../store/reply.ts';
import './secrets.css';

export type StoreChoice = {
  /** Missing until it is known whether the keychain works. */
  readonly store?: ChosenStore;
  /** Why the keychain cannot take the key. */
  readonly obstacle?: Problem;
  choose(store: ChosenStore): void;
};

/** The keychain is the first choice where it works. */
export function useStoreChoice(key: { server?: string; name?: string } = {}, first?: ChosenStore): StoreChoice {
  const [chosen, choose] = useState(first ?? 'keychain');
  const reply = useReply('secrets.keychain', key);
  const obstacle = (reply?.ok ? reply.value : reply?.problem) ?? undefined;
  return { store: reply ? (obstacle ? 'dotenv' : chosen) : undefined, obstacle, choose };
}

export function StoreRadios({ choice: { store, obstacle, choose } }: { choice: StoreChoice }): ReactNode {
  const group = useId();
  return (
    <fieldset className="key-stores">
      <legend>{t('keys.keep-in')}</legend>
      {(['keychain', 'dotenv'] as const).map((one) => {
        const reason = one === 'keychain' ? obstacle : undefined;
        return (
          <label key={one} className="checkbox">
            <input type="radio" name={group} checked={one === store} disabled={!!reason} onChange={() => choose(one)} />
            <span>
              {t(`keys.store.${one}`)}
              <small className="muted">{reason ? describeProblem(reason) : t(`keys.about.${one}`)}</small>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
